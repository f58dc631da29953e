package dev.breakwater.app.formats;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Reads what the store holds. Unlike a caller's JSON it may be older than the code: a field that has gone is ignored,
 * and a list that was added since is empty.
 */
public final class StoredJson {
    static final ObjectMapper MAPPER = tolerant();

    private StoredJson() {}

    public static <T> T read(byte[] json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** {@code format} is the storage format in which the version was written. */
    public static Report report(byte[] json, int format) {
        return format <= 2
                ? MAPPER.convertValue(new Format2Report(read(json, ObjectNode.class)).upcast(), Report.class)
                : read(json, Report.class);
    }

    private static ObjectMapper tolerant() {
        ObjectMapper mapper = Json.MAPPER.copy().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
        mapper.configOverride(List.class).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));
        return mapper;
    }
}
