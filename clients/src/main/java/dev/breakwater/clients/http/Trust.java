package dev.breakwater.clients.http;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** Which certificates the process's HTTPS calls accept. */
public final class Trust {
    private static final String ISSUER_LOCATIONS = "com.sun.security.allowedAIALocations";

    /** Where Certum publishes the intermediate that the Polish register omits, and that one's issuer. */
    private static final String CERTUM =
            "http://certumovtlsg2r39ca.repository.certum.pl/ http://subca.repository.certum.pl/ http://repository.certum.pl/";

    private static volatile @Nullable SSLContext widened;

    private Trust() {}

    /** Call this before the process's first TLS connection, at which the JDK reads its properties. */
    public static void install(List<Certificate> besideTheJdks) {
        fetchMissingIssuers();
        if (!besideTheJdks.isEmpty()) {
            SSLContext context = trusting(besideTheJdks);
            HttpsURLConnection.setDefaultSSLSocketFactory(context.getSocketFactory());
            widened = context;
        }
    }

    /** Empty if the JDK's own will do. Jersey ignores the process's default, so each client must be given this. */
    public static Optional<SSLContext> context() {
        return Optional.ofNullable(widened);
    }

    /**
     * A fetched issuer must still lead to a trusted root. A JDK that lacks the list of locations would fetch any address
     * that an unverified certificate names, so there the fetch stays off.
     */
    private static void fetchMissingIssuers() {
        String operators = Security.getProperty(ISSUER_LOCATIONS);
        if (operators != null) {
            System.getProperties().putIfAbsent("com.sun.security.enableAIAcaIssuers", "true");
            System.getProperties().putIfAbsent(ISSUER_LOCATIONS, operators.isBlank() ? CERTUM : operators);
        }
    }

    private static SSLContext trusting(List<Certificate> extra) {
        try {
            var jdks = (X509TrustManager) managersOf(null).getTrustManagers()[0];
            List<Certificate> all = new ArrayList<>(extra);
            all.addAll(List.of(jdks.getAcceptedIssuers()));
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (int i = 0; i < all.size(); i++) {
                store.setCertificateEntry(String.valueOf(i), all.get(i));
            }
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, managersOf(store).getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException | IOException broken) {
            throw new IllegalStateException("The JDK's trusted certificates cannot be read", broken);
        }
    }

    private static TrustManagerFactory managersOf(@Nullable KeyStore store) throws GeneralSecurityException {
        TrustManagerFactory managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        managers.init(store);
        return managers;
    }
}
