package dev.breakwater.app.console;

import static java.util.stream.Collectors.joining;

import com.ibm.icu.util.ULocale;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.http.Problem;
import dev.breakwater.clients.Services;
import dev.breakwater.clients.guard.Service;
import dev.breakwater.clients.lists.OfficialList;
import dev.breakwater.pipeline.check.EarlierReports;
import dev.breakwater.pipeline.heal.Healing;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Values as the pages word them. Times are in UTC, so that a page, its print and the API agree. */
public final class Format {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "d MMM uuuu, HH:mm:ss 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter MINUTE =
            DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH).withZone(ZoneOffset.UTC);
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^\\s\\p{C}]+");
    private static final Pattern FIELD = Pattern.compile("\\b(?:registrationNumber|vatNumber|linkedinUrl|lei)\\b");
    private static final Map<String, String> SOURCES = sourceNames();

    private Format() {}

    public static String time(Instant time) {
        return TIME.format(time);
    }

    /** For a table whose heading says UTC. */
    public static String minute(Instant time) {
        return MINUTE.format(time);
    }

    public static String day(Instant time) {
        return DAY.format(time);
    }

    public static String millis(long millis) {
        return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
    }

    public static String span(Duration span) {
        if (span.toSeconds() < 120) {
            return Math.max(0, span.plusMillis(999).toSeconds()) + " s";
        } else if (span.toMinutes() < 120) {
            return span.toMinutes() + " min";
        }
        return span.toHours() < 48 ? span.toHours() + " h" : span.toDays() + " days";
    }

    public static String until(Instant time) {
        return span(Duration.between(Instant.now(), time));
    }

    public static String since(Instant time) {
        return span(Duration.between(time, Instant.now()));
    }

    public static String number(long count) {
        return String.format(Locale.ENGLISH, "%,d", count);
    }

    public static String count(long count, String one, String several) {
        return number(count) + " " + (count == 1 ? one : several);
    }

    public static String count(long count, String thing) {
        return count(count, thing, thing + "s");
    }

    public static String check(CheckId check) {
        return switch (check) {
            case IDENTITY -> "Identity";
            case PARTIES -> "Officers and owners";
            case SANCTIONS -> "Sanctions";
            case PEP -> "Political exposure";
            case VAT -> "VAT number";
            case LEI -> "LEI and parents";
            case MEDIA -> "Adverse media";
            case PROFILE -> "LinkedIn profile";
        };
    }

    /** A service, one of its regions, or a sanctions list. Any other id stays as it is. */
    public static String source(String id) {
        return SOURCES.getOrDefault(id, id);
    }

    public static String change(Report.Change change) {
        return (change.check() == null ? "" : check(change.check()) + ": ") + PlainWords.of(change.summary());
    }

    public static String healing(Healing healing) {
        return switch (healing) {
            case NONE -> "For nothing";
            case WAITING -> "For a source";
            case NEEDS_KEY -> "For a key";
            case GAVE_UP -> "Retries ended";
        };
    }

    public static String risk(Hit.Risk risk) {
        return switch (risk) {
            case SANCTIONED -> "Sanctioned";
            case WATCHLISTED -> "On a watchlist";
            case POLITICAL -> "Politically exposed";
        };
    }

    /** Whatever is not a two-letter code stays as its source wrote it. */
    public static String country(String code) {
        return code.matches("[A-Za-z]{2}") ? ULocale.getDisplayCountry("und_" + code, ULocale.ENGLISH) : code;
    }

    public static List<Country> countriesByName() {
        return Country.all().stream()
                .sorted(Comparator.comparing(country -> Words.key(country(country.code()))))
                .toList();
    }

    /** A field of a request, as a form labels it. */
    public static String field(String field) {
        return switch (field) {
            case "registrationNumber" -> "registration number";
            case "vatNumber" -> "VAT number";
            case "linkedinUrl" -> "LinkedIn page";
            case "lei" -> "LEI";
            case "nameContinued" -> "rest of the name";
            default -> field;
        };
    }

    /** Without the field's name in front, since the form points at the field itself. */
    public static String problem(Problem problem) {
        return PlainWords.of(fields(
                problem.field() == null
                        ? problem.detail()
                        : problem.detail().substring(problem.field().length() + 2)));
    }

    /** A message with the API's names for fields put into words. */
    public static String fields(String message) {
        return FIELD.matcher(message).replaceAll(name -> field(name.group()));
    }

    public static String request(Submission request) {
        return line(
                request.country() == null ? null : country(request.country()),
                request.registrationNumber(),
                request.name(),
                request.vatNumber() == null ? null : "VAT " + request.vatNumber(),
                request.lei() == null ? null : "LEI " + request.lei(),
                request.linkedinUrl(),
                request.reference() == null ? null : "ref. " + request.reference());
    }

    public static String tiers(Check check) {
        return check.attempts().stream()
                .map(attempt -> source(attempt.source()) + ": "
                        + Label.of(attempt.outcome()).text().toLowerCase(Locale.ROOT))
                .distinct()
                .collect(joining(" → "));
    }

    public static String sentence(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    public static String word(Enum<?> value) {
        return sentence(value.name().toLowerCase(Locale.ROOT).replace('_', ' '));
    }

    /** The parts that are there, with a dot between them. */
    public static String line(@Nullable String... parts) {
        return Arrays.stream(parts)
                .filter(part -> part != null && !part.isEmpty())
                .collect(joining(" · "));
    }

    /** Null unless the address is a web page's, so that a source cannot plant a script or a file as a link. */
    public static @Nullable String link(String address) {
        return WEB_ADDRESS.matcher(address).matches() ? address : null;
    }

    private static Map<String, String> sourceNames() {
        Map<String, String> names = new HashMap<>(Map.of(EarlierReports.ID, "Our last stored answer"));
        for (OfficialList list : OfficialList.values()) {
            names.put(list.id(), list.title());
        }
        for (Service service : Services.ALL) {
            names.put(service.id(), service.name());
            service.regions()
                    .forEach(region -> names.put(
                            service.id() + "-" + region.toLowerCase(Locale.ROOT),
                            service.name() + ": " + names.getOrDefault(region, region.toUpperCase(Locale.ROOT))));
        }
        return Map.copyOf(names);
    }
}
