package dev.breakwater.app.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.app.support.CannotRun;
import dev.breakwater.pipeline.ask.Policy;
import io.helidon.config.mp.MpConfigSources;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.microprofile.config.spi.ConfigProviderResolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {

    @Test
    void sourcesDefaultToTheirRealAddressesAndOnlySomeNeedAKey() {
        Settings settings = read(Map.of());

        assertThat(settings.url(settings.port())).hasToString("http://127.0.0.1:8080");
        assertThat(settings.policy()).isEqualTo(Policy.DEFAULT);
        assertThat(settings.services())
                .extracting(source -> source + " " + source.timeout()
                        + (source.rate() == null
                                ? ""
                                : " " + source.rate().calls() + "/"
                                        + source.rate().period())
                        + source.notConfigured().map(why -> " needs a key").orElse(""))
                .containsExactly(
                        "registry-fr at https://recherche-entreprises.api.gouv.fr PT10S 7/PT1S",
                        "registry-gb at https://api.company-information.service.gov.uk PT10S 600/PT5M needs a key",
                        "registry-cz at https://ares.gov.cz/ekonomicke-subjekty-v-be/rest PT10S 500/PT1M",
                        "registry-no at https://data.brreg.no/enhetsregisteret/api PT10S",
                        "registry-fi at https://avoindata.prh.fi/opendata-ytj-api/v3 PT10S 300/PT1M",
                        "registry-pl at https://api-krs.ms.gov.pl/api/krs PT10S 1/PT1S",
                        "registry-sk at https://api.statistics.sk/rpo/v1 PT10S",
                        "registry-ie at https://opendata.cro.ie PT10S",
                        "registry-nl at https://api.kvk.nl/api PT10S 100/PT1S needs a key",
                        "northdata at https://www.northdata.com/_api PT10S needs a key",
                        "gleif at https://api.gleif.org/api/v1 PT10S 60/PT1M",
                        "vies at https://ec.europa.eu/taxation_customs/vies/rest-api PT30S",
                        "opensanctions at https://api.opensanctions.org PT10S needs a key",
                        "lists at  PT5M",
                        "tavily at https://api.tavily.com PT10S 100/PT1M needs a key",
                        "brightdata at https://api.brightdata.com PT30S 100/PT1S needs a key",
                        "gdelt at https://api.gdeltproject.org PT30S 1/PT5S");
    }

    @Test
    void theSandboxOverridesEveryAddressAndKey() {
        Settings settings = read(Map.of(
                "breakwater.sandbox.url", "http://127.0.0.1:9/",
                "breakwater.sources.tavily.url", "https://tavily.example",
                "breakwater.sources.tavily.key", "real"));

        assertThat(settings.services()).allSatisfy(source -> {
            assertThat(source.url())
                    .hasToString("http://127.0.0.1:9/" + source.service().id());
            assertThat(source.rate()).isNull();
            assertThat(source.key()).isEqualTo("sandbox");
        });
    }

    @ParameterizedTest
    @CsvSource({
        "breakwater.sources.vies.timout, PT1S",
        "breakwater.sources.registry.fr.timeout, PT1S",
        "breakwater.sources.vies.timeout, -PT1S",
        "breakwater.sources.vies.enabled, nope",
        "breakwater.sources.vies.rate, 0/h",
        "breakwater.sources.vies.breaker.failures, -7",
        "breakwater.sources.vies.url, https://user:hush@vies.example",
        "breakwater.sources.tavily.key, two words",
        "breakwater.database.url, postgres://user:hush@db/breakwater",
        "breakwater.database.url, jdbc:postgresql://user:hush@db/breakwater",
        "breakwater.database.url, jdbc:postgresql://db:99999/breakwater?password=hush",
        "breakwater.temporal.target, https://temporal.example",
        "breakwater.temporal.api-key, two words",
        "breakwater.temporal.ca-file, /no/such.pem",
        "breakwater.checks.required, sanction-lists"
    })
    void aBadSettingIsRefusedByNameWithoutRepeatingItsValue(String key, String value) {
        assertThatThrownBy(() -> read(Map.of(key, value)))
                .isInstanceOf(CannotRun.class)
                .hasMessageContaining(key)
                .hasMessageNotContaining(value);
    }

    @ParameterizedTest
    @CsvSource({"breakwater.database.url, jdbc:postgresql://db/breakwater", "breakwater.temporal.target, temporal:7233"
    })
    void halfAClusterIsRefused(String key, String value) {
        assertThatThrownBy(read(Map.of(key, value)).cluster()::requireBothOrNeither)
                .hasMessageContaining("go together");
    }

    @Test
    void aClustersSecretsAreNeverShownNorSentInTheClear() {
        Map<String, String> values = new HashMap<>(Map.of(
                "breakwater.database.url", "jdbc:postgresql://db-1,db-2:5433/breakwater?password=hush",
                "breakwater.database.password", "hush",
                "breakwater.temporal.target", "temporal:7233",
                "breakwater.temporal.api-key", "hush"));

        assertThat(read(values).cluster().temporal().tls()).isTrue();
        assertThat(read(values).cluster().toString())
                .contains("db-1,db-2:5433/breakwater")
                .doesNotContain("hush");
        values.put("breakwater.temporal.tls", "false");
        assertThatThrownBy(() -> read(values)).hasMessageContaining("cannot be false with an API key");
    }

    static Settings read(Map<String, String> values) {
        return Settings.read(ConfigProviderResolver.instance()
                .getBuilder()
                .withSources(MpConfigSources.create(values))
                .build());
    }
}
