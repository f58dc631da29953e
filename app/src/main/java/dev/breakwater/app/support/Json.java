package dev.breakwater.app.support;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.MediaLead;
import dev.breakwater.api.report.RecordFinding;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Breakwater's own JSON. Absent values are left out, and an unknown or repeated field is an error. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    // Jackson's default pool is per thread, which is useless when each virtual thread is used once.
                    .recyclerPool(JsonRecyclerPools.sharedConcurrentDequePool())
                    .build())
            .addModule(new JavaTimeModule())
            .addMixIn(Finding.class, ToldByItsFields.class)
            .addMixIn(CompanyId.class, AsText.class)
            .addMixIn(PartyId.class, AsText.class)
            .serializationInclusion(JsonInclude.Include.NON_NULL)
            .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
            .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    /** A finding has a {@code hit}, an {@code article} or a {@code concern}, so it needs no field for its type. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.DEDUCTION)
    @JsonSubTypes({
        @JsonSubTypes.Type(ListHit.class),
        @JsonSubTypes.Type(MediaLead.class),
        @JsonSubTypes.Type(RecordFinding.class)
    })
    private interface ToldByItsFields {}

    private interface AsText {
        @JsonValue
        String value();
    }

    private Json() {}

    public static byte[] write(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (IOException bug) {
            throw new UncheckedIOException(bug);
        }
    }

    public static <T> T read(byte[] json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
