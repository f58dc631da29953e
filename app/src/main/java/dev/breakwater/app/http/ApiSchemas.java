package dev.breakwater.app.http;

import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.batches.Batch;
import dev.breakwater.app.cases.EvidenceStore;
import dev.breakwater.app.decisions.DecisionRequest;
import dev.breakwater.app.sources.Coverage;
import dev.breakwater.app.sources.SourceTrials;
import dev.breakwater.clients.guard.SourceStatus;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.jspecify.annotations.Nullable;

/**
 * Describes the API's records in {@code /openapi} as they are written in JSON. It replaces the scanner's schemas, which
 * leave sealed types empty, take methods for fields, and number the enums that share a name.
 */
public final class ApiSchemas implements OASFilter {
    /** The bodies that the resources name. Whatever they hold is found from here. */
    private static final List<Class<?>> BODIES = List.of(
            Submission.class,
            Report.class,
            Problem.class,
            CaseResource.HealingStatus.class,
            EvidenceStore.Exhibit.class,
            DecisionRequest.class,
            DecisionsResource.DecisionsReply.class,
            ScreeningsResource.Names.class,
            ScreeningsResource.Results.class,
            Batch.class,
            BatchesResource.Preview.class,
            SourceStatus.class,
            SourcesResource.HoldOrder.class,
            SourceTrials.Trial.class,
            Coverage.Overview.class);

    private final Map<String, Class<?>> types = new HashMap<>();
    private final Map<String, Schema> schemas = new TreeMap<>();

    @Override
    public void filterOpenAPI(OpenAPI api) {
        BODIES.forEach(this::referenceTo);
        api.getComponents().setSchemas(schemas);
    }

    private Schema schemaOf(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            return Collection.class.isAssignableFrom((Class<?>) generic.getRawType())
                    ? of(SchemaType.ARRAY).items(schemaOf(arguments[0]))
                    : of(SchemaType.OBJECT).additionalPropertiesSchema(schemaOf(arguments[1]));
        } else if (type == String.class || type == CompanyId.class || type == PartyId.class) {
            return of(SchemaType.STRING);
        } else if (type == Instant.class) {
            return of(SchemaType.STRING).format("date-time");
        } else if (type == int.class || type == Integer.class) {
            return of(SchemaType.INTEGER).format("int32");
        } else if (type == long.class || type == Long.class) {
            return of(SchemaType.INTEGER).format("int64");
        } else if (type == double.class) {
            return of(SchemaType.NUMBER).format("double");
        }
        return type == boolean.class ? of(SchemaType.BOOLEAN) : referenceTo((Class<?>) type);
    }

    /** A nested enum is named with its owner, as in GapKind and FindingKind. */
    private Schema referenceTo(Class<?> type) {
        Class<?> owner = type.getEnclosingClass();
        String name = (type.isEnum() && owner != null ? owner.getSimpleName() : "") + type.getSimpleName();
        Class<?> known = types.putIfAbsent(name, type);
        if (known == null) {
            schemas.put(name, define(type));
        } else if (known != type) {
            throw new IllegalStateException("%s and %s would share a schema".formatted(known, type));
        }
        return OASFactory.createSchema().ref(name);
    }

    private Schema define(Class<?> type) {
        if (type.isEnum()) {
            return of(SchemaType.STRING)
                    .enumeration(Arrays.stream(type.getEnumConstants())
                            .<Object>map(Object::toString)
                            .toList());
        } else if (type.isSealed()) {
            return OASFactory.createSchema()
                    .oneOf(recordsOf(type).map(this::referenceTo).toList());
        } else if (!type.isRecord()) {
            throw new IllegalStateException(type + " has no schema");
        }
        Schema object = of(SchemaType.OBJECT);
        for (RecordComponent field : type.getRecordComponents()) {
            object.addProperty(field.getName(), schemaOf(field.getGenericType()));
            if (!field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                object.addRequired(field.getName());
            }
        }
        return object;
    }

    private static Stream<Class<?>> recordsOf(Class<?> type) {
        return type.isSealed()
                ? Arrays.stream(type.getPermittedSubclasses()).flatMap(ApiSchemas::recordsOf)
                : Stream.of(type);
    }

    private static Schema of(SchemaType type) {
        return OASFactory.createSchema().type(type);
    }
}
