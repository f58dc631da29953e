package dev.breakwater.clients.lists;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** Maps keys to numbers in one sorted array, at eight bytes a pair. Two keys can collide, so what it finds is checked. */
final class KeyTable {
    private long[] pairs = new long[1024];
    private int size;

    void add(int key, int value) {
        pairs = size < pairs.length ? pairs : Arrays.copyOf(pairs, size * 2);
        pairs[size++] = (long) key << 32 | value;
    }

    /** Ends the adding. */
    void seal() {
        Arrays.sort(pairs, 0, size);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (kept == 0 || pairs[kept - 1] != pairs[i]) {
                pairs[kept++] = pairs[i];
            }
        }
        pairs = Arrays.copyOf(pairs, kept);
    }

    void forEach(int key, IntConsumer value) {
        anyMatch(key, found -> {
            value.accept(found);
            return false;
        });
    }

    boolean anyMatch(int key, IntPredicate test) {
        int found = Arrays.binarySearch(pairs, (long) key << 32);
        for (int i = found < 0 ? -found - 1 : found; i < pairs.length && (int) (pairs[i] >> 32) == key; i++) {
            if (test.test((int) pairs[i])) {
                return true;
            }
        }
        return false;
    }
}
