package dev.breakwater.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** A new root, an intermediate, and a certificate for localhost that says where that intermediate is published. */
final class PrivateAuthority {
    private static final String PASSWORD = "for-tests";

    final Path rootPem;
    private final Path file;
    private final KeyStore keys;

    PrivateAuthority(Path folder, String intermediateUrl) throws Exception {
        file = folder.resolve("keys.p12");
        issue("root", "-ext", "bc:c");
        issue("intermediate", "-signer", "root", "-ext", "bc:c");
        issue(
                "leaf",
                "-signer",
                "intermediate",
                "-ext",
                "san=dns:localhost",
                "-ext",
                "aia=caIssuers:uri:" + intermediateUrl);
        keys = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
        rootPem = Files.writeString(
                folder.resolve("root.pem"),
                "# The firm's root\n-----BEGIN CERTIFICATE-----\n%s\n-----END CERTIFICATE-----\n# The end\n"
                        .formatted(Base64.getMimeEncoder().encodeToString(encoded("root"))));
    }

    byte[] encoded(String name) throws GeneralSecurityException {
        return keys.getCertificate(name).getEncoded();
    }

    /** Ends TLS in front of a port on loopback. It sends the first {@code chainLength} certificates of its chain. */
    Relay tlsBefore(int port, int chainLength) throws GeneralSecurityException, IOException {
        char[] password = PASSWORD.toCharArray();
        KeyStore own = KeyStore.getInstance("PKCS12");
        own.load(null, null);
        own.setKeyEntry(
                "leaf",
                keys.getKey("leaf", password),
                password,
                Arrays.copyOf(keys.getCertificateChain("leaf"), chainLength));
        var managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(own, password);
        var tls = SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        return new Relay(
                tls.getServerSocketFactory().createServerSocket(0, 100, InetAddress.getLoopbackAddress()),
                caller -> Relay.join(caller, port, new byte[0]));
    }

    private void issue(String name, String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-genkeypair",
                "-keyalg",
                "EC",
                "-alias",
                name,
                "-dname",
                "CN=" + name,
                "-keystore",
                file.toString(),
                "-storepass",
                PASSWORD));
        command.addAll(List.of(options));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    }
}
