package javafx.util;

import java.util.AbstractMap;

/** The pair that LeetCode gives Java solutions. A user's own `Pair` hides it. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1L;

  public Pair(K key, V value) {
    super(key, value);
  }
}
