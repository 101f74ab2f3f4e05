package dev.llano.internal.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.llano.LlanoException;
import dev.llano.inference.internal.importer.CheckpointFiles;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a hub model's files in one folder. Each comes from an earlier download, or else the
 * Hugging Face cache, or else the network. The caller holds the lock on {@code downloads}, where
 *
 * <pre>
 * refs/BRANCH               the commit that a branch or tag had when it was first fetched
 * COMMIT/FILE               a download, or a link into the Hugging Face cache
 * COMMIT/FILE.sha256        the checksum that FILE had when it arrived
 * COMMIT/FILE.part          a download that has not finished
 * </pre>
 */
final class HubCheckpoint {
  private final HubName name;
  private final Map<String, String> pinned;
  private final @Nullable HubClient hub;
  private final Progress listener;
  private final Path huggingFace;
  private final String revision;
  private final Path folder;

  /**
   * Settles which revision to use.
   *
   * @param pinned the SHA-256 of each file if they are known, or else nothing
   * @param hub null when offline
   */
  HubCheckpoint(
      HubName name,
      Map<String, String> pinned,
      Path downloads,
      Path huggingFaceCache,
      @Nullable HubClient hub,
      Progress listener)
      throws IOException {
    this.name = name;
    this.pinned = pinned;
    this.hub = hub;
    this.listener = listener;
    this.huggingFace = huggingFaceCache.resolve("models--" + name.folderName());
    this.revision = settleRevision(downloads);
    this.folder = Folders.create(downloads.resolve(revision.replace("/", "--")));
  }

  String revision() {
    return revision;
  }

  /** Returns the folder. The config comes first, so an unsupported model costs no big download. */
  Path gather() throws IOException {
    Path config = obtain(List.of(CheckpointFiles.CONFIG));
    CheckpointFiles files = CheckpointFiles.read(config);
    for (String file : files.tokenizer()) {
      obtain(List.of(file));
    }
    // Once the weights are here, the hub has been asked, and a rebuild must need no network.
    boolean asked = CheckpointFiles.WEIGHTS.stream().map(folder::resolve).anyMatch(Files::exists);
    for (String file : files.optional()) {
      if (!isHere(file) && !linkFromHuggingFace(file)) {
        Files.deleteIfExists(folder.resolve(file));
        if (hub != null && !asked) {
          download(file);
        }
      }
    }
    Path weights =
        obtain(
            CheckpointFiles.WEIGHTS.stream()
                .filter(file -> pinned.isEmpty() || pinned.containsKey(file))
                .toList());
    for (String shard : CheckpointFiles.shards(weights)) {
      obtain(List.of(shard));
    }
    return folder;
  }

  private String settleRevision(Path downloads) throws IOException {
    if (HubName.isCommit(name.revision())) {
      return name.revision();
    }
    Path ref = downloads.resolve("refs").resolve(name.revision().replace("/", "--"));
    Optional<String> known =
        note(ref)
            .filter(noted -> HubName.isCommit(noted) || noted.equals(name.revision()))
            .or(
                () ->
                    note(huggingFace.resolve("refs/" + name.revision())).filter(HubName::isCommit));
    if (known.isPresent()) {
      return known.get();
    }
    HubClient client = online(CheckpointFiles.CONFIG);
    URI config = client.locate(name, name.revision(), CheckpointFiles.CONFIG);
    String commit =
        client.describe(config).orElseThrow(() -> absent(CheckpointFiles.CONFIG)).commit();
    String settled = commit == null ? name.revision() : commit;
    Folders.create(downloads.resolve("refs"));
    Files.writeString(ref, settled);
    return settled;
  }

  /** Puts the first of some files that can be had in the folder, trying the disk first. */
  private Path obtain(List<String> choices) throws IOException {
    for (String file : choices) {
      if (isHere(file) || linkFromHuggingFace(file)) {
        return folder.resolve(file);
      }
      Files.deleteIfExists(folder.resolve(file));
    }
    for (String file : choices) {
      if (download(file)) {
        return folder.resolve(file);
      }
    }
    throw absent(String.join(" or ", choices));
  }

  private boolean isHere(String file) throws IOException {
    String expected = pinned.getOrDefault(file, note(checksum(file)).orElse(""));
    Path path = folder.resolve(file);
    return Files.isRegularFile(path) && Folders.sha256(path).equals(expected);
  }

  private boolean linkFromHuggingFace(String file) throws IOException {
    Path cached = huggingFace.resolve("snapshots").resolve(revision).resolve(file);
    if (!Files.isRegularFile(cached) || !Files.isReadable(cached)) {
      return false;
    }
    Path blob = cached.toRealPath();
    String blobName = blob.getFileName().toString(); // A large file is named after its SHA-256.
    String actual = Folders.sha256(blob);
    String noted = note(checksum(file)).orElse(actual);
    if (!actual.equals(pinned.getOrDefault(file, blobName.length() == 64 ? blobName : noted))) {
      return false;
    }
    Path link = folder.resolve(file);
    Files.deleteIfExists(link);
    try {
      Files.createSymbolicLink(link, blob);
    } catch (IOException | UnsupportedOperationException noLinks) {
      Files.copy(blob, link);
    }
    Files.writeString(checksum(file), actual);
    return true;
  }

  private boolean download(String file) throws IOException {
    HubClient client = online(file);
    URI source = client.locate(name, revision, file);
    String sha256 = pinned.get(file);
    if (sha256 == null) {
      Optional<HubClient.Description> description = client.describe(source);
      if (description.isEmpty()) {
        return false;
      }
      sha256 = description.get().sha256();
    }
    String actual = new Downloader(client, listener).download(source, sha256, folder.resolve(file));
    Files.writeString(checksum(file), actual);
    return true;
  }

  private HubClient online(String file) {
    if (hub == null) {
      throw new LlanoException(
          "The cache has no sound copy of %s from %s, and Llano is offline (HF_HUB_OFFLINE, or the offline setting). %s"
              .formatted(file, name.repository(), ModelStore.BRING_A_FOLDER));
    }
    return hub;
  }

  private LlanoException absent(String file) {
    return new LlanoException(
        "The hub has no %s for %s (404). Check the model's name and revision, and HF_ENDPOINT."
            .formatted(file, name));
  }

  private Path checksum(String file) {
    return folder.resolve(file + ".sha256");
  }

  private static Optional<String> note(Path file) {
    try {
      return Optional.of(Files.readString(file, ISO_8859_1).strip());
    } catch (IOException absentOrUnreadable) {
      return Optional.empty();
    }
  }
}
