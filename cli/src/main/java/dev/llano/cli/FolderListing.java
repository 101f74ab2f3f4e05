package dev.llano.cli;

import dev.llano.LlanoException;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;

/** What a tree holds, by paths from its root. Links are not followed, so nothing lies outside. */
final class FolderListing extends SimpleFileVisitor<Path> {
  final NavigableSet<Path> files = new TreeSet<>();

  /** Links, pipes and devices, each with what it is. */
  final NavigableMap<Path, String> others = new TreeMap<>();

  final NavigableSet<Path> unreadable = new TreeSet<>();

  /** How many hidden files and folders were passed over, not counting what the folders hold. */
  int hidden;

  private final Path root;
  private final Path excluded;
  private final Map<Object, Path> byIdentity = new HashMap<>();

  private FolderListing(Path root, Path excluded) {
    this.root = root;
    this.excluded = excluded;
  }

  /** Lists a folder, without another that may lie inside it. */
  static FolderListing of(Path folder, Path excluded) {
    FolderListing listing = new FolderListing(resolved(folder), resolved(excluded));
    try {
      Files.walkFileTree(listing.root, listing);
    } catch (IOException e) {
      throw new LlanoException("Cannot read " + folder + ": " + e, e);
    }
    return listing;
  }

  /** A path with no link in it, though its last parts may not exist yet. */
  static Path resolved(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException absent) {
      Path parent = absolute.getParent();
      return parent == null
          ? absolute
          : resolved(parent).resolve(absolute.getFileName()).normalize();
    }
  }

  /** The listed file that a path stands for, through any link or other name. */
  Optional<Path> find(Path path) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
      return Optional.ofNullable(byIdentity.get(identity(path.toRealPath(), attributes)));
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    return folder.equals(excluded) || (!folder.equals(root) && passOverIfHidden(folder))
        ? FileVisitResult.SKIP_SUBTREE
        : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    Path name = root.relativize(file);
    if (passOverIfHidden(file)) {
      return FileVisitResult.CONTINUE;
    }
    if (attributes.isRegularFile()) {
      files.add(name);
      byIdentity.put(identity(file, attributes), name);
    } else {
      others.put(name, attributes.isSymbolicLink() ? "it is a link" : "it is a pipe or a device");
    }
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path path, IOException failure) throws IOException {
    if (path.equals(root)) {
      throw failure;
    }
    if (!passOverIfHidden(path)) {
      unreadable.add(root.relativize(path));
    }
    return FileVisitResult.CONTINUE;
  }

  /** Office keeps "~$carta.docx" beside an open document, and a Mac puts "__MACOSX" in archives. */
  private boolean passOverIfHidden(Path path) {
    String name = path.getFileName().toString();
    boolean isHidden = name.startsWith(".") || name.startsWith("~$") || name.equals("__MACOSX");
    hidden += isHidden ? 1 : 0;
    return isHidden;
  }

  private static Object identity(Path realPath, BasicFileAttributes attributes) {
    return attributes.fileKey() == null ? realPath : attributes.fileKey();
  }
}
