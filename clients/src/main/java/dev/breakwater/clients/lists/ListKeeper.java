package dev.breakwater.clients.lists;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.source.EditionLog;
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
import java.time.LocalDate;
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

    private final OfficialList list;
    private final URI url;
    private final Path file;
    /** The copy's number of entries, which guards against a shrunken download even when the copy cannot be read. */
    private final Path count;

    private final Circuit<ListHosts> circuit;
    private final EditionLog editions;
    private final Clock clock;
    private volatile @Nullable ListCopy copy;
    private volatile Instant loadedAt = Instant.EPOCH;
    private volatile boolean refused;
    private @Nullable List<Object> fileSeen;
    private Instant lookedAt;
    private boolean wasUsable;

    ListKeeper(OfficialList list, URI url, Path folder, Circuit<ListHosts> circuit, EditionLog editions, Clock clock) {
        this.list = list;
        this.url = url;
        this.file = folder.resolve(list.id() + ".xml");
        this.count = folder.resolve(list.id() + ".entries");
        this.circuit = circuit;
        this.editions = editions;
        this.clock = clock;
        this.lookedAt = clock.instant();
    }

    public OfficialList list() {
        return list;
    }

    /** Such as {@code lists-un}. */
    public String breaker() {
        return circuit.name();
    }

    public int entries() {
        return copy().map(current -> current.content().size).orElse(0);
    }

    /** The time since it was fetched. */
    public Optional<Duration> age() {
        return copy().map(current -> Duration.between(current.fetchedAt(), clock.instant()));
    }

    /** Whether the newest download was cut off, unreadable, too small, or an older edition. */
    public boolean hasRefusedDownload() {
        return refused;
    }

    /** Why the list clears nobody now, such as "the UN list (un) is not loaded". */
    public Optional<String> whyItClearsNobody() {
        return whyItClearsNobody(copy);
    }

    Optional<String> whyItClearsNobody(@Nullable ListCopy searched) {
        // Operators hold a source whose data they distrust, so a held list's silence proves nothing.
        return (circuit.isHeld() ? Optional.of("is held by an operator") : flawOf(searched))
                .map(flaw -> "the " + list.label() + " " + flaw);
    }

    private Optional<String> flawOf(@Nullable ListCopy searched) {
        return searched == null
                ? Optional.of("is not loaded")
                : searched.flaw(clock.instant(), editions.newest(list.id()));
    }

    Optional<ListCopy> copy() {
        return Optional.ofNullable(copy);
    }

    Instant loadedAt() {
        return loadedAt;
    }

    /** Runs until the thread is interrupted. */
    void keep(Duration refresh) {
        try {
            Files.createDirectories(file.getParent());
            if (Files.exists(file)) {
                use(new ListCopy(load(file), Files.getLastModifiedTime(file).toInstant()));
            }
        } catch (IOException | RegionDown unusable) {
            LOG.warning(() -> "The kept copy of the %s list cannot be read".formatted(list.id()));
        }
        try {
            while (true) {
                rest(update(refresh));
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    /** Ends early when another node has loaded a later edition. */
    private void rest(Duration pause) throws InterruptedException {
        Optional<LocalDate> newest = editions.newest(list.id());
        for (Duration left = pause;
                left.isPositive() && newest.equals(editions.newest(list.id()));
                left = left.minus(FILE_POLL)) {
            noteWhetherUsable();
            Thread.sleep(Collections.min(List.of(left, FILE_POLL)));
        }
    }

    /** A copy goes stale with no call failing. The outage counts from the look before, so that it misses no case. */
    private void noteWhetherUsable() {
        Optional<String> flaw = flawOf(copy);
        if (flaw.isPresent()) {
            circuit.health().noteUnusable(lookedAt, "it " + flaw.get());
        } else if (!wasUsable) {
            // Only on a change, or this node would keep ending the outage of another whose copy is stale.
            circuit.health().noteUsable();
        }
        wasUsable = flaw.isEmpty();
        lookedAt = clock.instant();
    }

    /** Returns how long to wait before the next. */
    private Duration update(Duration refresh) {
        if (circuit.isHeld()) {
            return FILE_POLL;
        }
        Path partial = file.resolveSibling(list.id() + ".partial");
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
                    ? (isBehindAnotherNode() ? AFTER_REFUSAL : refresh)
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

    private boolean isBehindAnotherNode() {
        return copy().filter(own -> own.isBehind(editions.newest(list.id()))).isPresent();
    }

    private void copyFile(Path original, Path partial) throws IOException {
        FileTime modified = Files.getLastModifiedTime(original);
        List<Object> state = List.of(modified, Files.size(original));
        if (!state.equals(fileSeen)) {
            Files.copy(original, partial, StandardCopyOption.REPLACE_EXISTING);
            fileSeen = state;
            adopt(partial, modified.toInstant());
        }
    }

    private void adopt(Path download, Instant fetchedAt) {
        try {
            ListCopy current = copy;
            boolean isUnchanged = current != null && Files.exists(file) && Files.mismatch(download, file) < 0;
            var fetched = new ListCopy(current != null && isUnchanged ? current.content() : load(download), fetchedAt);
            fetched.whyItCannotReplace(
                            current, current == null ? entriesOfDamagedCopy() : current.content().size, clock.instant())
                    .ifPresent(why -> {
                        throw new RegionDown(why);
                    });
            Files.setLastModifiedTime(download, FileTime.from(fetchedAt));
            // The file comes first, so that it always holds the edition in use.
            Files.move(download, file, StandardCopyOption.ATOMIC_MOVE);
            use(fetched);
            refused = false;
        } catch (IOException unwritable) {
            throw new RegionDown("the copy could not be kept on disk");
        } catch (RegionDown bad) {
            refused = true;
            throw bad;
        }
    }

    /** An operator who deletes the copy accepts whatever comes next. */
    private int entriesOfDamagedCopy() throws IOException {
        String noted = Files.exists(file) && Files.exists(count) ? Files.readString(count, ISO_8859_1) : "";
        return noted.matches("\\d{1,9}") ? Integer.parseInt(noted) : 0;
    }

    private void use(ListCopy next) throws IOException {
        boolean isAnotherEdition = copy().filter(old -> old.content().edition.equals(next.content().edition))
                .isEmpty();
        copy = next;
        if (isAnotherEdition) {
            loadedAt = clock.instant();
        }
        Optional.ofNullable(next.content().publishedOn).ifPresent(day -> editions.loaded(list.id(), day));
        Files.writeString(count, String.valueOf(next.content().size));
        LOG.info(() ->
                "The %s list of %s is in use, with %d entries".formatted(list.id(), next.date(), next.content().size));
    }

    /** On a platform thread: seconds of parsing would hold up the virtual threads that serve requests. */
    private LoadedList load(Path xml) {
        try {
            return CompletableFuture.supplyAsync(
                            () -> parse(xml),
                            Thread.ofPlatform().name("list-" + list.id()).daemon()::start)
                    .join();
        } catch (CompletionException unreadable) {
            throw new RegionDown("the file is cut off, or is not this list's XML");
        }
    }

    private LoadedList parse(Path xml) {
        try (var hashed = new DigestInputStream(Files.newInputStream(xml), MessageDigest.getInstance("SHA-256"))) {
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
