package dev.llano;

import com.google.common.collect.Sets;
import dev.llano.inference.internal.model.Checksum;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.ModelFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a model folder holds. Immutable. */
public final class ModelInfo {
  private final ModelFolder folder;
  private final Manifest manifest;

  ModelInfo(ModelFolder folder) {
    this.folder = folder;
    this.manifest = folder.manifest();
  }

  /** The model's hub name, or the name that it was trained or imported under. */
  public String name() {
    return manifest.origin().name();
  }

  /** The hub revision that it was built from; empty if it did not come from the hub. */
  public String revision() {
    return manifest.origin().revision();
  }

  /** Where it is. This folder can be given to the translator's builder. */
  public Path folder() {
    return folder.path();
  }

  /** The ISO 639-1 code of the language that it reads. */
  public String sourceLanguage() {
    return manifest.sourceLanguage();
  }

  /** The ISO 639-1 code of the language that it writes. */
  public String targetLanguage() {
    return manifest.targetLanguage();
  }

  /** How its weights are stored. */
  public Precision precision() {
    return Precision.valueOf(manifest.precision().toUpperCase(Locale.ROOT));
  }

  /** Its levels, from the easiest. */
  public Set<Level> levels() {
    return Sets.immutableEnumSet(manifest.levels().keySet().stream().map(Level::valueOf).toList());
  }

  /** The aids to translation that it uses, such as {@code guard}. For display: more may come. */
  public List<String> aids() {
    return manifest.features().stream().map(aid -> aid.name().toLowerCase(Locale.ROOT)).toList();
  }

  /** The size of its files together. */
  public long bytes() {
    return folder.files().values().stream().mapToLong(Checksum::bytes).sum();
  }

  @Override
  public String toString() {
    return name() + " in " + folder();
  }
}
