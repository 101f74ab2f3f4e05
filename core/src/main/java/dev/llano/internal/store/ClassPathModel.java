package dev.llano.internal.store;

import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import dev.llano.LlanoException;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A model folder among an application's resources. ONNX Runtime needs files, so it is unpacked. */
record ClassPathModel(String resource) {
  static final String PREFIX = "classpath:";

  static ClassPathModel named(String model) {
    return new ClassPathModel(CharMatcher.is('/').trimFrom(model.substring(PREFIX.length())));
  }

  /** Named after the manifest's contents, so applications with one resource name do not clash. */
  ModelCache.Entry entry() throws IOException {
    try (InputStream manifest = open(ModelFolder.MANIFEST)) {
      String hash = Hashing.sha256().hashBytes(manifest.readAllBytes()).toString();
      return new ModelCache.Entry("classpath-" + hash.substring(0, 16), "copy", "1", this::unpack);
    }
  }

  private void unpack(Path folder) throws IOException {
    try {
      copy(ModelFolder.MANIFEST, folder);
      for (String file : ModelFolder.describe(folder).files().keySet()) {
        copy(file, folder);
      }
      ModelFolder.open(folder);
    } catch (ModelException e) {
      String problem = String.valueOf(e.getMessage()).replace(folder.toString(), PREFIX + resource);
      throw new LlanoException(problem + " Resource filtering must be off for its files.", e);
    }
  }

  private void copy(String file, Path folder) throws IOException {
    try (InputStream in = open(file)) {
      Files.copy(in, folder.resolve(file));
    }
  }

  private InputStream open(String file) {
    String name = resource.isEmpty() ? file : resource + "/" + file;
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    InputStream in = context == null ? null : context.getResourceAsStream(name);
    in = in != null ? in : ClassPathModel.class.getResourceAsStream("/" + name);
    if (in == null) {
      throw new LlanoException(
          name
              + " is not on the class path. Put the whole folder that 'llano model export' writes among your resources."
              + " In a module, open the folder's package.");
    }
    return in;
  }
}
