package dev.breakwater.app.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.app.support.CannotRun;
import io.helidon.config.mp.MpConfigSources;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.config.spi.ConfigProviderResolver;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignInTest {

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"", " ", ",", " , ,\t,"})
    void anIdentityProviderWithoutAnAudienceIsRefusedInOneLine(@Nullable String audiences) {
        assertThatThrownBy(() -> withProvider(audiences))
                .isInstanceOf(CannotRun.class)
                .hasMessageContaining("mp.jwt.verify.audiences")
                .hasMessageNotContaining("\n");
    }

    @Test
    void blankAndRepeatedAudiencesAreIgnored() {
        assertThat(withProvider(",breakwater ,\tcompliance, ,breakwater").provider())
                .extracting(SignIn.Provider::audiences)
                .isEqualTo(Set.of("breakwater", "compliance"));
    }

    private static SignIn withProvider(@Nullable String audiences) {
        var values = new HashMap<>(Map.of(
                "mp.jwt.verify.issuer", "https://id.example.com", "mp.jwt.verify.publickey.location", "key.pem"));
        if (audiences != null) {
            values.put("mp.jwt.verify.audiences", audiences);
        }
        return Settings.read(ConfigProviderResolver.instance()
                        .getBuilder()
                        .withSources(MpConfigSources.create(values))
                        .build())
                .signIn();
    }
}
