package dev.breakwater.it;

import static dev.breakwater.it.RunningServer.request;

import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.util.List;
import java.util.stream.Stream;

/**
 * One kind of request that a client sends, and an investigation that makes it send it.
 *
 * @param notFoundOn404 whether a 404 is the service's way to say that there is no such thing
 * @param nextTier the source that is asked when this one cannot answer, or null
 */
record Operation(String name, String url, String investigation, CheckId check, boolean notFoundOn404, String nextTier) {
    private static final String BY_LEI =
            "{'country':'FR','lei':'%s'}".formatted(Invented.CLEAN.lei().orElseThrow());

    static final List<Operation> ALL = List.of(
            new Operation(
                    "French record",
                    "/registry-fr/search",
                    request(Invented.PEP),
                    CheckId.IDENTITY,
                    false,
                    "northdata"),
            new Operation(
                    "French search",
                    "/registry-fr/search",
                    "{'country':'FR','name':'Atelier Mistral'}",
                    CheckId.IDENTITY,
                    false,
                    "northdata"),
            new Operation(
                    "UK profile",
                    "/registry-gb/company/00990001$",
                    request(Invented.BRITISH),
                    CheckId.IDENTITY,
                    true,
                    "northdata"),
            new Operation(
                    "UK second page of officers",
                    "/registry-gb/company/SC990002/officers.*start_index=100",
                    request(Invented.LARGE_BOARD),
                    CheckId.PARTIES,
                    false,
                    "northdata"),
            new Operation(
                    "UK search",
                    "/registry-gb/search",
                    "{'country':'GB','name':'Quillfeather'}",
                    CheckId.IDENTITY,
                    false,
                    "northdata"),
            new Operation(
                    "Czech record", "/registry-cz/", request(Invented.CZECH), CheckId.IDENTITY, false, "northdata"),
            new Operation(
                    "Norwegian record",
                    "/registry-no/",
                    request(Invented.NORWEGIAN),
                    CheckId.IDENTITY,
                    true,
                    "northdata"),
            new Operation(
                    "Finnish record", "/registry-fi/", request(Invented.FINNISH), CheckId.IDENTITY, false, "northdata"),
            new Operation(
                    "Polish record", "/registry-pl/", request(Invented.POLISH), CheckId.IDENTITY, true, "northdata"),
            new Operation(
                    "Slovak record", "/registry-sk/", request(Invented.SLOVAK), CheckId.IDENTITY, false, "northdata"),
            new Operation(
                    "Irish record", "/registry-ie/", request(Invented.IRISH), CheckId.IDENTITY, false, "northdata"),
            new Operation(
                    "Dutch record", "/registry-nl/", request(Invented.DUTCH), CheckId.IDENTITY, false, "northdata"),
            new Operation(
                    "North Data record",
                    "/northdata/company",
                    request(Invented.GERMAN),
                    CheckId.IDENTITY,
                    true,
                    "gleif"),
            new Operation(
                    "North Data search",
                    "/northdata/search",
                    "{'country':'DE','name':'Nebelhorn'}",
                    CheckId.IDENTITY,
                    false,
                    "gleif"),
            new Operation("GLEIF record", "/gleif/lei-records/[^/]+$", BY_LEI, CheckId.LEI, true, null),
            new Operation(
                    "GLEIF by number", "/gleif/lei-records\\?", request(Invented.GERMAN), CheckId.LEI, false, null),
            new Operation("VIES", "/vies/", request(Invented.CLEAN), CheckId.VAT, false, null),
            // Unlike the sanctions check, this one has no other source.
            new Operation("OpenSanctions", "/opensanctions/", request(Invented.GERMAN), CheckId.PEP, false, null),
            new Operation("Tavily", "/tavily/", request(Invented.GERMAN), CheckId.MEDIA, false, "brightdata"),
            new Operation(
                    "Bright Data search",
                    "/brightdata/request",
                    request(Invented.GERMAN),
                    CheckId.MEDIA,
                    false,
                    "gdelt"),
            new Operation("GDELT", "/gdelt/", request(Invented.GERMAN), CheckId.MEDIA, false, null),
            new Operation(
                    "Bright Data dataset",
                    "/brightdata/datasets/v3/trigger",
                    "{'country':'FR','registrationNumber':'990000010','linkedinUrl':'%s'}"
                            .formatted(Invented.CLEAN.linkedinUrl()),
                    CheckId.PROFILE,
                    false,
                    null));

    String source() {
        return url.replaceFirst("^/([^/]+).*", "$1");
    }

    Report run(RunningServer server) {
        if (check == CheckId.MEDIA) {
            Stream.of("tavily", "brightdata")
                    .takeWhile(higher -> !higher.equals(source()))
                    .forEach(higher -> OnSandbox.SANDBOX.set(higher, Mode.DENY));
        }
        return server.investigateOnce(investigation);
    }

    Outcome outcomeIn(Report report) {
        return report.checks().get(check).attempts().stream()
                .filter(attempt -> attempt.source().equals(source()))
                .toList()
                .getLast()
                .outcome();
    }

    @Override
    public String toString() {
        return name;
    }
}
