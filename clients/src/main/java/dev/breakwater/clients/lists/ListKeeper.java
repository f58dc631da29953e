package dev.breakwater.clients.lists;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.http.RegionDown;
import jakarta.ws.rs.core.Response;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Logger;
import javax.xml.stream.XMLStreamException;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;
import org.jspecify.annotations.Nullable;

/** Keeps one list fresh, and its last good copy on disk. The copy's modification time is when it was fetched. */
public final class ListKeeper {
    private static final Logger LOG = Logger.getLogger(ListKeeper.class.getName());
    private static final Duration FILE_POLL = Duration.ofSeconds(2);
    private static final Duration AFTER_OUTAGE = Duration.ofSeconds(30);
    private static final Duration AFTER_REFUSAL = Duration.ofMinutes(10);

    /** Real lists lose a few entries at a time. */
    private static final double LEAST_KEPT = 0.8;

    /**
     * The edition in use.
     *
     * @param note how a report names it
     */
    record Edition(LoadedList content, Instant fetchedAt, String note) {
        Edition(LoadedList content, Instant fetchedAt) {
            this(
                    content,
                    fetchedAt,
                    "The %s of %s, fetched at %s."
                            .formatted(
                                    content.list.label(),
                                    content.identity.published(),
                                    fetchedAt.truncatedTo(ChronoUnit.SECONDS)));
        }
    }

    private final OfficialList list;
    private final URI url;
    private final Path copy;
    private final Circuit<ListHosts> circuit;
    private final Clock clock;
    private volatile @Nullable Edition edition;
    private volatile boolean refused;
    private @Nullable List<Object> fileSeen;

    ListKeeper(OfficialList list, URI url, Path folder, Circuit<ListHosts> circuit, Clock clock) {
        this.list = list;
        this.url = url;
        this.copy = folder.resolve(list.id() + ".xml");
        this.circuit = circuit;
        this.clock = clock;
    }

    public OfficialList list() {
        return list;
    }

    public int entries() {
        return edition().map(current -> current.content.size).orElse(0);
    }

    public Optional<Duration> age() {
        return edition().map(current -> Duration.between(current.fetchedAt, clock.instant()));
    }

    /** Whether the newest download was cut off, unreadable or too small. */
    public boolean hasRefusedDownload() {
        return refused;
    }

    Optional<Edition> edition() {
        return Optional.ofNullable(edition);
    }

    /** Runs until the thread is interrupted. */
    void keep(Duration refresh) {
        try {
            Files.createDirectories(copy.getParent());
            if (Files.exists(copy)) {
                edition =
                        new Edition(load(copy), Files.getLastModifiedTime(copy).toInstant());
            }
        } catch (IOException | RegionDown unusable) {
            LOG.warning(() -> "The kept copy of the %s list cannot be read".formatted(list.id()));
        }
        try {
            while (true) {
                Thread.sleep(update(refresh));
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns how long to wait before the next. */
    private Duration update(Duration refresh) {
        Path partial = copy.resolveSibling(list.id() + ".partial");
        try {
            if (url.getScheme().equals("file")) {
                copyFile(Path.of(url), partial);
                return FILE_POLL;
            }
            Files.write(partial, new byte[0]);
            Outcome outcome = circuit.call(
                            hosts -> {
                                Response response = hosts.download(url, partial);
                                adopt(partial, clock.instant());
                                return response;
                            },
                            JsonNode.class,
                            ignored -> Result.answered(true))
                    .outcome();
            Duration pause = outcome == Outcome.ANSWERED
                    ? refresh
                    : outcome == Outcome.REFUSED || refused ? AFTER_REFUSAL : AFTER_OUTAGE;
            return Collections.min(List.of(pause, refresh));
        } catch (CircuitBreakerOpenException open) {
            return Collections.min(List.of(AFTER_OUTAGE, refresh));
        } catch (IOException | RuntimeException failure) {
            LOG.warning(() -> "The %s list was not updated: %s"
                    .formatted(list.id(), failure instanceof RegionDown ? failure.getMessage() : failure));
            return failure instanceof RegionDown ? FILE_POLL : Collections.min(List.of(AFTER_OUTAGE, refresh));
        }
    }

    private void copyFile(Path file, Path partial) throws IOException {
        FileTime modified = Files.getLastModifiedTime(file);
        List<Object> state = List.of(modified, Files.size(file));
        if (!state.equals(fileSeen)) {
            Files.copy(file, partial, StandardCopyOption.REPLACE_EXISTING);
            fileSeen = state;
            adopt(partial, modified.toInstant());
        }
    }

    private void adopt(Path download, Instant fetchedAt) {
        try {
            Edition current = edition;
            boolean isUnchanged = current != null && Files.exists(copy) && Files.mismatch(download, copy) < 0;
            LoadedList loaded = current != null && isUnchanged ? current.content : load(download);
            if (loaded.size == 0 || loaded.size < entries() * LEAST_KEPT) {
                throw new RegionDown(
                        "the download has %d entries, and the last good copy %d".formatted(loaded.size, entries()));
            }
            Files.setLastModifiedTime(download, FileTime.from(fetchedAt));
            // The copy comes first, so that it always holds the edition in use.
            Files.move(download, copy, StandardCopyOption.ATOMIC_MOVE);
            edition = new Edition(loaded, fetchedAt);
            refused = false;
            LOG.info(() -> "The %s list of %s is in use, with %d entries"
                    .formatted(list.id(), loaded.identity.published(), loaded.size));
        } catch (IOException unwritable) {
            throw new RegionDown("the copy could not be kept on disk");
        } catch (RegionDown bad) {
            refused = true;
            throw bad;
        }
    }

    /** On a platform thread: seconds of parsing would hold up the virtual threads that serve requests. */
    private LoadedList load(Path file) {
        try {
            return CompletableFuture.supplyAsync(
                            () -> parse(file),
                            Thread.ofPlatform().name("list-" + list.id()).daemon()::start)
                    .join();
        } catch (CompletionException unreadable) {
            throw new RegionDown("the file is cut off, or is not this list's XML");
        }
    }

    private LoadedList parse(Path file) {
        try (var hashed = new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            OfficialList.Content content = list.read(new BufferedInputStream(hashed));
            return new LoadedList(
                    list,
                    content,
                    HexFormat.of().formatHex(hashed.getMessageDigest().digest()));
        } catch (IOException | XMLStreamException | NoSuchAlgorithmException unreadable) {
            throw new CompletionException(unreadable);
        }
    }
}
