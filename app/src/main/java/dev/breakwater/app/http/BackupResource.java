package dev.breakwater.app.http;

import dev.breakwater.app.access.Caller;
import dev.breakwater.app.db.Database;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Backups. */
@Path("/api/backup")
@RolesAllowed(Caller.OPERATOR)
@ApplicationScoped
public class BackupResource {
    private final Database database;

    @Inject
    BackupResource(Database database) {
        this.database = database;
    }

    /** A POST, so that a link or an image on some page cannot set it off. */
    @POST
    @Operation(summary = "Download a consistent copy of the database, while the server runs")
    public Response backUp() throws IOException {
        FileChannel copy = database.snapshot();
        return Downloads.of(Channels.newInputStream(copy), "application/vnd.sqlite3", "backup.db")
                .header("Content-Length", copy.size())
                .build();
    }
}
