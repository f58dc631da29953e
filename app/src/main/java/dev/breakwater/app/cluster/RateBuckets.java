package dev.breakwater.app.cluster;

import dev.breakwater.app.db.SharedTables;
import dev.breakwater.app.support.StoreUnavailable;
import io.github.bucket4j.BucketExceptions;
import io.github.bucket4j.distributed.proxy.ClientSideConfig;
import io.github.bucket4j.distributed.proxy.generic.compare_and_swap.AbstractCompareAndSwapBasedProxyManager;
import io.github.bucket4j.distributed.proxy.generic.compare_and_swap.AsyncCompareAndSwapOperation;
import io.github.bucket4j.distributed.proxy.generic.compare_and_swap.CompareAndSwapOperation;
import io.github.bucket4j.distributed.remote.CommandResult;
import io.github.bucket4j.distributed.remote.RemoteBucketState;
import io.github.bucket4j.distributed.remote.Request;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Keeps Bucket4j's buckets in the cluster's database. By compare-and-set, so a frozen node holds nobody up. */
final class RateBuckets extends AbstractCompareAndSwapBasedProxyManager<String> {
    private final SharedTables shared;
    private final Map<String, ReentrantLock> turns = new ConcurrentHashMap<>();

    RateBuckets(SharedTables shared) {
        super(ClientSideConfig.getDefault());
        this.shared = shared;
    }

    /** One of this node's callers at a time, since the others would only lose their compare-and-set. */
    @Override
    public <T> CommandResult<T> execute(String name, Request<T> request) {
        ReentrantLock turn = turns.computeIfAbsent(name, unseen -> new ReentrantLock(true));
        turn.lock();
        try {
            shared.requireReachable();
            return super.execute(name, request);
        } catch (StoreUnavailable failure) {
            throw new BucketExceptions.BucketExecutionException(failure);
        } finally {
            turn.unlock();
        }
    }

    @Override
    protected CompareAndSwapOperation beginCompareAndSwapOperation(String name) {
        return new CompareAndSwapOperation() {
            @Override
            public Optional<byte[]> getStateData(Optional<Long> timeout) {
                return shared.use(handle -> handle.select("select state from rate_bucket where name = ?", name)
                        .mapTo(byte[].class)
                        .findOne());
            }

            @Override
            public boolean compareAndSwap(
                    byte @Nullable [] old, byte[] next, RemoteBucketState state, Optional<Long> timeout) {
                return shared.use(handle -> handle.execute(
                                "insert into rate_bucket (name, state) values (?, ?) on conflict (name) do update set state = excluded.state where rate_bucket.state = ?",
                                name,
                                next,
                                old))
                        > 0;
            }
        };
    }

    @Override
    public void removeProxy(String name) {
        shared.use(handle -> handle.execute("delete from rate_bucket where name = ?", name));
    }

    @Override
    public boolean isAsyncModeSupported() {
        return false;
    }

    @Override
    protected AsyncCompareAndSwapOperation beginAsyncCompareAndSwapOperation(String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    protected CompletableFuture<Void> removeAsync(String name) {
        throw new UnsupportedOperationException();
    }
}
