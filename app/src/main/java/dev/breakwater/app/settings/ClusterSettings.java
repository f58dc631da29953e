package dev.breakwater.app.settings;

import dev.breakwater.app.support.CannotRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The database and the Temporal server that make this server a cluster's node. With neither, it runs alone. */
public record ClusterSettings(
        @Nullable DatabaseAccess database, @Nullable TemporalAccess temporal) {
    private static final String HOST = "(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])";
    private static final String PORT =
            ":(?:[1-9]\\d{0,3}|[1-5]\\d{4}|6[0-4]\\d{3}|65[0-4]\\d\\d|655[0-2]\\d|6553[0-5])";
    private static final String SERVER = HOST + "(?:" + PORT + ")?";
    private static final String JDBC_URL = "jdbc:postgresql://" + SERVER + "(?:," + SERVER + ")*/[^/?\\s]+(?:\\?\\S*)?";

    /** How to connect to PostgreSQL. The URL may hold a password too. */
    public record DatabaseAccess(
            String url, @Nullable String user, @Nullable String password) {
        /** The servers and the database's name, which are safe to show. */
        @Override
        public String toString() {
            return url.replaceFirst("^jdbc:postgresql://", "").replaceFirst("\\?.*", "");
        }
    }

    /** How to connect to Temporal. The files are PEM. */
    public record TemporalAccess(
            String target,
            String namespace,
            @Nullable String apiKey,
            boolean tls,
            @Nullable Path caFile,
            @Nullable Path certFile,
            @Nullable Path keyFile) {
        /** Safe to show. */
        @Override
        public String toString() {
            return target + ", namespace " + namespace;
        }
    }

    /**
     * With only PostgreSQL, every node would do all of the work. With only Temporal, nodes would get cases that are not
     * in their database.
     */
    public void requireBothOrNeither() {
        if ((database == null) != (temporal == null)) {
            throw new CannotRun(
                    "The settings breakwater.database.url and breakwater.temporal.target go together. Set both for a node of a cluster, or neither for one server.");
        }
    }

    static ClusterSettings read(SettingsReader read) {
        return new ClusterSettings(database(read), temporal(read));
    }

    private static @Nullable DatabaseAccess database(SettingsReader read) {
        Optional<String> url = read.secret(
                "breakwater.database.url",
                "an address such as jdbc:postgresql://db:5432/breakwater",
                text -> text.matches(JDBC_URL) ? text : null);
        String user = read.secretText("breakwater.database.user");
        String password = read.secretText("breakwater.database.password");
        if (url.isEmpty() && (user != null || password != null)) {
            throw new CannotRun("The settings breakwater.database.user and .password need breakwater.database.url.");
        }
        return url.map(address -> new DatabaseAccess(address, user, password)).orElse(null);
    }

    private static @Nullable TemporalAccess temporal(SettingsReader read) {
        Optional<String> target = read.value(
                "breakwater.temporal.target",
                "a host and a port, such as temporal:7233",
                text -> text.matches(HOST + PORT) ? text : null);
        String namespace = read.token("breakwater.temporal.namespace").orElse("default");
        String apiKey = read.secretToken("breakwater.temporal.api-key").orElse(null);
        Path ca = file(read, "breakwater.temporal.ca-file");
        Path cert = file(read, "breakwater.temporal.cert-file");
        Path key = file(read, "breakwater.temporal.key-file");
        boolean needsTls = apiKey != null || ca != null || cert != null;
        boolean tls = read.flag("breakwater.temporal.tls", needsTls);
        if ((cert == null) != (key == null)) {
            throw new CannotRun("The settings breakwater.temporal.cert-file and .key-file go together.");
        } else if (needsTls && !tls) {
            throw new CannotRun(
                    "The setting breakwater.temporal.tls cannot be false with an API key or a certificate.");
        }
        return target.map(address -> new TemporalAccess(address, namespace, apiKey, tls, ca, cert, key))
                .orElse(null);
    }

    private static @Nullable Path file(SettingsReader read, String key) {
        return read.<Path>value(
                        key, "a file that can be read", text -> Files.isReadable(Path.of(text)) ? Path.of(text) : null)
                .orElse(null);
    }
}
