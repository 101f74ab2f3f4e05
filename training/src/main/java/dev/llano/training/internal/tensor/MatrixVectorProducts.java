package dev.llano.training.internal.tensor;

import static com.google.common.base.Preconditions.checkArgument;

import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.openblas.global.openblas;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;

/**
 * A batch of matrix-vector products, the heart of attention. On the CPU, libtorch treats each as a
 * general matrix product and spends most of its time packing, so floats go straight to BLAS.
 */
final class MatrixVectorProducts {
  private MatrixVectorProducts() {}

  static void compute(Tensor out, Tensor matrices, boolean transposed, Tensor vectors) {
    if (!out.is_cpu()
        || out.scalar_type().intern() != ScalarType.Float
        || !(out.is_contiguous() && matrices.is_contiguous() && vectors.is_contiguous())) {
      Tensor right = transposed ? matrices : matrices.transpose(1, 2);
      torch.bmm_out(out.unsqueeze(1), vectors.unsqueeze(1), right);
      return;
    }
    long batch = matrices.size(0);
    int rows = (int) matrices.size(1);
    int columns = (int) matrices.size(2);
    int inputs = transposed ? rows : columns;
    int outputs = transposed ? columns : rows;
    checkArgument(vectors.numel() == batch * inputs && out.numel() == batch * outputs);
    FloatPointer matrix = matrices.data_ptr_float();
    FloatPointer x = vectors.data_ptr_float();
    FloatPointer y = out.zero_().data_ptr_float();
    for (long i = 0; i < batch; i++) {
      openblas.cblas_sgemv(
          openblas.CblasRowMajor,
          transposed ? openblas.CblasTrans : openblas.CblasNoTrans,
          rows,
          columns,
          1f,
          matrix.position(i * rows * columns),
          columns,
          x.position(i * inputs),
          1,
          1f,
          y.position(i * outputs),
          1);
    }
  }
}
