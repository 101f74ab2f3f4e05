package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.importer.Unpickler.as;
import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.io.CountingInputStream;
import com.google.common.io.LittleEndianDataInputStream;
import dev.llano.inference.internal.importer.Unpickler.Call;
import dev.llano.inference.internal.importer.Unpickler.Dictionary;
import dev.llano.inference.internal.importer.Unpickler.Sequence;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelException.Problem;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StreamCorruptedException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A state dict written by {@code torch.save}, in either layout. Since PyTorch 1.6 it is a zip of
 * {@code NAME/data.pkl} and {@code NAME/data/KEY} for each storage. Before, it was five pickles (a
 * magic number, a version, facts about the machine, the state dict and the storages' keys), and
 * then each storage as a 64-bit count of elements and the elements.
 */
final class TorchFile implements Tensors {
  private static final int CHUNK = 1 << 18;
  private static final Map<String, String> FLOAT_TYPES =
      Map.of(
          "torch.FloatStorage", "F32", "torch.HalfStorage", "F16", "torch.BFloat16Storage", "BF16");

  private interface Opener {
    InputStream open() throws IOException;
  }

  private record Storage(long bytes, Opener data) {}

  private final Path file;
  private final Map<String, TorchTensor> tensors = new HashMap<>();
  private final Map<String, Storage> storages = new HashMap<>();
  private @Nullable ZipFile archive;

  TorchFile(Path file) throws IOException {
    this.file = file;
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      in.mark(2);
      String start = new String(in.readNBytes(2), US_ASCII);
      in.reset();
      try {
        if (start.equals("PK")) {
          archive = new ZipFile(file.toFile());
          indexArchive(archive);
        } else {
          indexLegacy(new CountingInputStream(in));
        }
      } catch (IOException | IllegalArgumentException e) {
        close();
        throw corrupt(e);
      }
    }
  }

  @Override
  public boolean contains(String name) {
    return tensors.containsKey(name);
  }

  @Override
  public float[] read(String name, int... shape) {
    try {
      TorchTensor tensor = tensors.get(name);
      if (tensor == null) {
        throw new StreamCorruptedException("it has no tensor " + name);
      }
      List<Long> wanted = Arrays.stream(shape).mapToObj(size -> (long) size).toList();
      if (!tensor.shape().equals(wanted)) {
        throw new StreamCorruptedException(
            name + " should have the shape " + wanted + ", not " + tensor.shape());
      }
      return tensor.arrange(readExtent(name, tensor));
    } catch (IOException e) {
      throw corrupt(e);
    }
  }

  @Override
  public void close() throws IOException {
    if (archive != null) {
      archive.close();
    }
  }

  private float[] readExtent(String name, TorchTensor tensor) throws IOException {
    String type = FLOAT_TYPES.get(tensor.type());
    if (type == null) {
      throw new ModelException(
          Problem.UNSUPPORTED,
          file + " holds " + name + " as " + tensor.type() + "; Llano reads F32, F16 and BF16.");
    }
    int width = tensor.width();
    Storage storage = storages.get(tensor.storage());
    long extent = tensor.extent();
    if (storage == null
        || extent >= 1 << 30
        || (tensor.offset() + extent) * width > storage.bytes) {
      throw new StreamCorruptedException(name + " does not lie within its storage");
    }
    float[] values = new float[(int) extent];
    try (InputStream in = storage.data.open()) {
      in.skipNBytes(tensor.offset() * width);
      for (int done = 0; done < values.length; done += CHUNK) {
        int count = Math.min(CHUNK, values.length - done);
        byte[] bytes = in.readNBytes(count * width);
        if (bytes.length < count * width) {
          throw new EOFException();
        }
        SafetensorsFile.decode(
            type, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), values, done, count);
      }
    }
    return values;
  }

  private void indexArchive(ZipFile zip) throws IOException {
    for (ZipEntry entry : zip.stream().toList()) {
      String name = entry.getName().substring(entry.getName().indexOf('/') + 1);
      if (name.startsWith("data/")) {
        storages.put(
            name.substring("data/".length()),
            new Storage(entry.getSize(), () -> zip.getInputStream(entry)));
      } else if (name.equals("data.pkl") || name.equals("byteorder")) {
        try (InputStream in = new BufferedInputStream(zip.getInputStream(entry))) {
          if (name.equals("data.pkl")) {
            indexTensors(Unpickler.read(in));
          } else if (in.read() != 'l') {
            throw new StreamCorruptedException("it was saved on a big-endian machine");
          }
        }
      }
    }
  }

  private void indexLegacy(CountingInputStream in) throws IOException {
    for (int preamble = 0; preamble < 3; preamble++) {
      Unpickler.read(in);
    }
    indexTensors(Unpickler.read(in));
    Map<String, Integer> widths = new HashMap<>();
    for (TorchTensor tensor : tensors.values()) {
      widths.put(tensor.storage(), tensor.width());
    }
    for (Object item : as(Sequence.class, Unpickler.read(in)).items()) {
      String key = as(String.class, item);
      long bytes = new LittleEndianDataInputStream(in).readLong() * widths.getOrDefault(key, -1);
      long start = in.getCount();
      if (bytes < 0 || bytes > Files.size(file) - start) {
        throw new EOFException();
      }
      storages.put(key, new Storage(bytes, () -> openAt(start)));
      in.skipNBytes(bytes);
    }
  }

  private InputStream openAt(long position) throws IOException {
    return Channels.newInputStream(Files.newByteChannel(file).position(position));
  }

  private void indexTensors(Object pickle) throws IOException {
    if (pickle instanceof Call object) {
      TorchTensor.of(object); // Names the class, if a whole model was pickled.
    }
    for (var entry : as(Dictionary.class, pickle).entries().entrySet()) {
      if (entry.getValue() instanceof Call call) {
        tensors.put(entry.getKey(), TorchTensor.of(call));
      }
    }
  }

  private ModelException corrupt(Exception cause) {
    String how = cause instanceof EOFException ? "it ends early" : cause.getMessage();
    return new ModelException(
        Problem.CORRUPT,
        file + " is damaged or is not a state dict: " + how + ". Download or save it again.",
        cause);
  }
}
