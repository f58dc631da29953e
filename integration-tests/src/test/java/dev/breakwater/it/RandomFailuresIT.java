package dev.breakwater.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import dev.breakwater.sandbox.Sandbox;
import java.io.IOException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Many failures at once, through the real breakers and sockets. */
@Tag("slow")
class RandomFailuresIT extends OnSandbox {
    private static final List<Mode> FAULTS = List.of(Mode.FAIL, Mode.RESET, Mode.GARBLE, Mode.DENY);

    /** At least one source of each inner list must be healthy for the check to have been done. */
    private static Map<CheckId, List<List<String>>> needs(Invented company) {
        List<String> directories = List.of("registry-" + company.country.toLowerCase(Locale.ROOT), "northdata");
        return Map.of(
                CheckId.IDENTITY,
                        List.of(Stream.concat(directories.stream(), Stream.of("gleif"))
                                .toList()),
                CheckId.PARTIES, List.of(directories),
                // The lists are loaded before the first fault, and answer whenever OpenSanctions does not.
                CheckId.SANCTIONS, List.of(directories),
                CheckId.PEP, List.of(directories, List.of("opensanctions")),
                CheckId.VAT, List.of(List.of("vies")),
                CheckId.LEI, List.of(List.of("gleif")),
                CheckId.MEDIA, List.of(directories, List.of("tavily", "brightdata", "gdelt")),
                CheckId.PROFILE, List.of(List.of("brightdata")));
    }

    @Test
    void noUnansweredCheckIsEverPassed() throws IOException {
        Random random = new Random(20270102);
        List<Invented> companies = List.of(
                Invented.CLEAN,
                Invented.SANCTIONED_DIRECTOR,
                Invented.PEP,
                Invented.BRITISH,
                Invented.GERMAN,
                Invented.CZECH,
                Invented.NORWEGIAN,
                Invented.FINNISH,
                Invented.POLISH,
                Invented.SLOVAK,
                Invented.IRISH,
                Invented.DUTCH);
        Set<Recommendation> seen = EnumSet.noneOf(Recommendation.class);
        try (var server = RunningServer.on(SANDBOX, "sources.*.breaker.delay=PT0.05S")) {
            for (int run = 0; run < 300; run++) {
                SANDBOX.reset();
                Set<String> healthy = new HashSet<>();
                for (String source : Sandbox.sources()) {
                    if (random.nextInt(3) == 0) {
                        SANDBOX.set(source, FAULTS.get(random.nextInt(FAULTS.size())));
                    } else {
                        healthy.add(source);
                    }
                }
                Invented company = companies.get(random.nextInt(companies.size()));

                Report report = server.investigateOnce(RunningServer.request(company)
                        .replace(
                                "}",
                                ",'name':'%s','vatNumber':'%s','linkedinUrl':'%s'}"
                                        .formatted(
                                                company.legalName,
                                                company.vatNumber().orElse("DE990000031"),
                                                company.linkedinUrl())));

                needs(company).forEach((check, needed) -> {
                    if (needed.stream().anyMatch(sources -> Collections.disjoint(sources, healthy))) {
                        assertThat(status(report, check))
                                .as("%s of %s with only %s", check, company, healthy)
                                .isIn(Check.Status.NOT_ASSESSED, Check.Status.FLAGGED);
                        assertThat(report.complete()).isFalse();
                    }
                });
                if (company == Invented.SANCTIONED_DIRECTOR || company == Invented.PEP) {
                    assertThat(report.recommendation()).isIn(Recommendation.REVIEW, Recommendation.INCOMPLETE);
                } else {
                    assertThat(report.findings())
                            .as("an outage is never a finding")
                            .isEmpty();
                }
                seen.add(report.recommendation());
            }
        }
        assertThat(seen)
                .containsExactlyInAnyOrder(
                        Recommendation.REVIEW, Recommendation.INCOMPLETE, Recommendation.NO_FINDINGS);
    }

    @Test
    void aThousandErrorRepliesLeakNoConnection() throws IOException {

        try (var server = RunningServer.on(SANDBOX, "sources.*.breaker.failures=10000")) {
            long atRest = server.sockets();
            for (int status : List.of(500, 404, 429, 401, 302, 200)) {
                reply("/", WireMock.status(status).withBody("<p>error</p>".repeat(2000)));
                for (int i = 0; i < 30; i++) {
                    server.resetSources();
                    server.investigateOnce("{'country':'FR','name':'Lanterne Bleue','vatNumber':'FR13990000010'}");
                    // Counted as we go, because the garbage collector would close leaked sockets in the end.
                    assertThat(server.sockets()).isLessThan(atRest + 12);
                }
            }
            assertThat(calls("/").size()).isGreaterThan(1000);
        }
    }
}
