package dev.llano.internal.text;

import java.util.ArrayList;
import java.util.List;

/** A place where two lists differ: a range of the old one, and what the new one has for it. */
public record Difference(int oldStart, int oldEnd, int newStart, int newEnd) {
  /** Lists the differences in order, along the longest common subsequence. */
  public static List<Difference> between(List<String> old, List<String> now) {
    int[][] common = new int[old.size() + 1][now.size() + 1]; // [suffix of old, suffix of now]
    for (int i = old.size() - 1; i >= 0; i--) {
      for (int j = now.size() - 1; j >= 0; j--) {
        common[i][j] =
            old.get(i).equals(now.get(j))
                ? common[i + 1][j + 1] + 1
                : Math.max(common[i + 1][j], common[i][j + 1]);
      }
    }
    List<Difference> differences = new ArrayList<>();
    int i = 0;
    int j = 0;
    while (i < old.size() || j < now.size()) {
      int oldStart = i;
      int newStart = j;
      while ((i < old.size() || j < now.size())
          && !(i < old.size() && j < now.size() && old.get(i).equals(now.get(j)))) {
        if (j == now.size() || (i < old.size() && common[i + 1][j] >= common[i][j + 1])) {
          i++;
        } else {
          j++;
        }
      }
      if (i > oldStart || j > newStart) {
        differences.add(new Difference(oldStart, i, newStart, j));
      }
      i = Math.min(i + 1, old.size());
      j = Math.min(j + 1, now.size());
    }
    return List.copyOf(differences);
  }

  /** Whether it only adds, or only takes away. */
  public boolean isOneSided() {
    return oldStart == oldEnd || newStart == newEnd;
  }
}
