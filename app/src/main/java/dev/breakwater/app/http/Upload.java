package dev.breakwater.app.http;

import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.batches.Batch;
import dev.breakwater.app.batches.Batches;
import dev.breakwater.app.sheet.BatchFile;
import dev.breakwater.app.sheet.ColumnChoices;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** A batch file in a request's body, with its options. */
public final class Upload {

    private final byte[] content;
    private final BatchFile.Options options;
    private final @Nullable String name;
    private final @Nullable String key;

    /** Read the query's other parameters first: this refuses those that nothing asked for. */
    public Upload(QueryString query, HttpHeaders headers, InputStream body) {
        MediaType type = requireNonNullElse(headers.getMediaType(), MediaType.WILDCARD_TYPE);
        if (type.getType().equalsIgnoreCase("multipart")) {
            throw Problem.of(
                    Response.Status.UNSUPPORTED_MEDIA_TYPE,
                    "Send the file itself as the body, as curl --data-binary @FILE does.",
                    "Content-Type");
        }
        key = IdempotencyKey.checked(headers.getHeaderString(IdempotencyKey.HEADER));
        name = query.text("name");
        options = new BatchFile.Options(
                query.value("country", "a two-letter ISO code", Country::parse),
                query.value("charset", "an encoding such as windows-1252", Charset::forName),
                query.text("sheet"),
                ColumnChoices.parse(requireNonNullElse(query.text("columns"), "")));
        query.refuseUnknown();
        try {
            // One byte over the limit is enough for the refusal.
            content = body.readNBytes(BatchFile.MOST_BYTES + 1);
        } catch (IOException cutOff) {
            throw new InvalidInput("file", "The upload was cut off.");
        }
    }

    public BatchFile preview() {
        return BatchFile.preview(content, options);
    }

    BatchFile read() {
        return BatchFile.read(content, options);
    }

    public Batch start(Batches batches, SecurityContext caller) {
        return batches.start(read(), name, Caller.of(caller).name(), key)
                .orElseThrow(() -> Problem.of(
                        Problem.UNPROCESSABLE,
                        "This key was already used for a different file.",
                        IdempotencyKey.HEADER));
    }
}
