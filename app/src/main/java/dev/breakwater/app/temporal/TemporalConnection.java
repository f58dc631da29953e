package dev.breakwater.app.temporal;

import static java.util.Objects.requireNonNull;

import dev.breakwater.app.settings.ClusterSettings.TemporalAccess;
import dev.breakwater.app.support.CannotRun;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContext;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContextBuilder;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.serviceclient.RpcRetryOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.time.Duration;
import javax.net.ssl.SSLException;

/** Turns the settings into a client, which connects when it is first used. */
final class TemporalConnection {
    private TemporalConnection() {}

    static WorkflowClient open(TemporalAccess access) {
        var options = WorkflowServiceStubsOptions.newBuilder()
                .setTarget(access.target())
                // gRPC would otherwise wait longer and longer before it tries a server that was down.
                .setConnectionBackoffResetFrequency(Duration.ofSeconds(1))
                .setRpcRetryOptions(RpcRetryOptions.newBuilder()
                        .setExpiration(Duration.ofSeconds(3))
                        .setMaximumInterval(Duration.ofSeconds(1))
                        .validateBuildWithDefaults());
        if (access.tls()) {
            options.setSslContext(tls(access));
        }
        String apiKey = access.apiKey();
        if (apiKey != null) {
            options.addApiKey(() -> apiKey);
        }
        return WorkflowClient.newInstance(
                WorkflowServiceStubs.newServiceStubs(options.build()),
                WorkflowClientOptions.newBuilder()
                        .setNamespace(access.namespace())
                        .build());
    }

    private static SslContext tls(TemporalAccess access) {
        try {
            SslContextBuilder tls = GrpcSslContexts.forClient();
            if (access.caFile() != null) {
                tls.trustManager(access.caFile().toFile());
            }
            if (access.certFile() != null) {
                tls.keyManager(
                        access.certFile().toFile(),
                        requireNonNull(access.keyFile()).toFile());
            }
            return tls.build();
        } catch (SSLException | IllegalArgumentException unusable) {
            throw new CannotRun(
                    "The files in breakwater.temporal.ca-file, .cert-file and .key-file must be PEM, and the key unencrypted PKCS #8. "
                            + unusable.getMessage(),
                    unusable);
        }
    }
}
