package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.RequestMethod;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves each source under {@code /<id>}, on loopback. {@code POST /_sandbox/<id>/<mode>} changes how it behaves. */
public final class Sandbox implements AutoCloseable {
    private static final Map<String, Function<Call, ResponseDefinitionBuilder>> STAND_INS = new TreeMap<>(Map.ofEntries(
            Map.entry("registry-fr", FrenchRegisterStandIn::answer),
            Map.entry("registry-gb", CompaniesHouseStandIn::answer),
            Map.entry("registry-cz", CzechStandIn::answer),
            Map.entry("registry-no", NorwegianStandIn::answer),
            Map.entry("registry-fi", OfficerlessStandIns::finland),
            Map.entry("registry-pl", PolishStandIn::answer),
            Map.entry("registry-sk", SlovakStandIn::answer),
            Map.entry("registry-ie", OfficerlessStandIns::ireland),
            Map.entry("registry-nl", OfficerlessStandIns::netherlands),
            Map.entry("northdata", NorthDataStandIn::answer),
            Map.entry("gleif", GleifStandIn::answer),
            Map.entry("vies", ViesStandIn::answer),
            Map.entry("opensanctions", OpenSanctionsStandIn::answer),
            Map.entry("lists", ListStandIns::answer),
            Map.entry("tavily", WebStandIns::tavily),
            Map.entry("brightdata", WebStandIns::brightData),
            Map.entry("gdelt", WebStandIns::gdelt)));
    private static final Pattern SWITCH = Pattern.compile("/([a-z-]+)/(" + String.join("|", modeNames()) + ")");
    private static final String TRANSFORMER = "stand-ins";

    private final Map<String, Mode> modes = new ConcurrentHashMap<>();
    private final Switchboard switchboard = new Switchboard(modes);
    private final WireMockServer server;

    /** Port 0 takes any free one. */
    public Sandbox(int port) {
        server = new WireMockServer(WireMockConfiguration.options()
                .bindAddress("127.0.0.1")
                .port(port)
                .http2PlainDisabled(true)
                .containerThreads(400)
                .jettyAcceptQueueSize(1024)
                .asynchronousResponseEnabled(true)
                .asynchronousResponseThreads(400)
                .maxRequestJournalEntries(5000)
                .stubRequestLoggingDisabled(true)
                .templatingEnabled(false)
                .extensions(new StandIns()));
        server.start();
        reset();
    }

    /**
     * The ids of the sources that are called for each case. That excludes the sanctions lists, which are downloaded.
     */
    public static List<String> sources() {
        return STAND_INS.keySet().stream()
                .filter(source -> !source.equals("lists"))
                .toList();
    }

    static Set<String> switchable() {
        return STAND_INS.keySet();
    }

    static List<String> modeNames() {
        return Arrays.stream(Mode.values())
                .map(mode -> mode.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    public String url() {
        return "http://127.0.0.1:" + server.port();
    }

    /** Lets the sandbox's page send cases to this server, and show what becomes of them. */
    public void serves(URI breakwater) {
        switchboard.serves(breakwater);
    }

    public void set(String source, Mode mode) {
        modes.put(source, mode);
    }

    /** A stub added here overrides the stand-ins. WireMock's request journal records the stand-ins' requests too. */
    public WireMockServer wireMock() {
        return server;
    }

    /** Makes every source healthy, and forgets all stubs and requests. */
    public void reset() {
        modes.clear();
        server.resetAll();
        server.stubFor(WireMock.any(WireMock.anyUrl())
                .atPriority(100)
                .willReturn(WireMock.aResponse().withTransformers(TRANSFORMER)));
    }

    @Override
    public void close() {
        server.stop();
    }

    private ResponseDefinitionBuilder answer(Call call) {
        String source = call.request().getUrl().replaceFirst("^/([^/?]*).*", "$1");
        var standIn = STAND_INS.get(source);
        if (standIn != null) {
            return modes.getOrDefault(source, Mode.RECOVER).reply(() -> standIn.apply(call));
        }
        Matcher command = SWITCH.matcher(call.path());
        if (source.equals("_sandbox")
                && call.request().getMethod().equals(RequestMethod.POST)
                && command.matches()
                && STAND_INS.containsKey(command.group(1))) {
            set(command.group(1), Mode.valueOf(command.group(2).toUpperCase(Locale.ROOT)));
            return Call.ok(object(command.group(1), command.group(2)));
        }
        return switchboard
                .answer(call)
                .orElseGet(() -> Call.reply(
                        404,
                        object("usage", "POST /_sandbox/SOURCE/MODE", "sources", switchable(), "modes", modeNames())));
    }

    private final class StandIns implements ResponseDefinitionTransformerV2 {
        @Override
        public ResponseDefinition transform(ServeEvent event) {
            return answer(new Call(event.getRequest())).build();
        }

        @Override
        public boolean applyGlobally() {
            return false;
        }

        @Override
        public String getName() {
            return TRANSFORMER;
        }
    }
}
