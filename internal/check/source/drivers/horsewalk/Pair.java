package horsewalk;

import java.util.AbstractMap;

/** Stands in for the Pair of JavaFX, which LeetCode gives to every solution. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1L;

    public Pair(K key, V value) {
        super(key, value);
    }
}
