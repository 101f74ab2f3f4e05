package dev.llano.training.internal.tensor;

import static com.google.common.base.Preconditions.checkArgument;

import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;

/**
 * An array of numbers on a device. Views share their parent's memory. Every operation writes into
 * this tensor and returns it, so kernels allocate nothing: {@code set…} overwrites, {@code add…}
 * accumulates, and elementwise operands broadcast. Nothing is recorded for autograd.
 */
public final class Tensor {
  private final org.bytedeco.pytorch.Tensor data;

  Tensor(org.bytedeco.pytorch.Tensor data) {
    this.data = data;
  }

  /** Returns the libtorch tensor behind this one, for code that uses autograd. */
  public org.bytedeco.pytorch.Tensor torch() {
    return data;
  }

  public int size(int dimension) {
    return Math.toIntExact(data.size(dimension));
  }

  /** Views a range of the first dimension. */
  public Tensor rows(long from, long count) {
    return new Tensor(data.narrow(0, from, count));
  }

  /** Views a range of the last dimension. */
  public Tensor columns(long from, long count) {
    return new Tensor(data.narrow(-1, from, count));
  }

  /** Views the same numbers in another shape. */
  public Tensor view(long... shape) {
    return new Tensor(data.view(shape));
  }

  /** Views this with its last two dimensions swapped. */
  public Tensor transposed() {
    return new Tensor(data.transpose(-1, -2));
  }

  /** Views the memory of this vector as bfloat16 numbers. */
  Tensor asBfloat16() {
    return new Tensor(data.view(ScalarType.BFloat16));
  }

  public Tensor zero() {
    data.zero_();
    return this;
  }

  public Tensor set(Tensor x) {
    data.copy_(x.data);
    return this;
  }

  /** Copies numbers from the host, in row-major order. */
  public Tensor set(float[] values) {
    checkArgument(values.length == data.numel(), "%s values for %s", values.length, data.numel());
    org.bytedeco.pytorch.Tensor host = Backend.onHost(ScalarType.Float, values.length);
    host.data_ptr_float().put(values);
    data.copy_(host.view(data.sizes()));
    return this;
  }

  public Tensor add(Tensor x) {
    data.add_(x.data);
    return this;
  }

  public Tensor add(Tensor x, double factor) {
    data.add_(x.data, new Scalar(factor));
    return this;
  }

  public Tensor add(double x) {
    data.add_(new Scalar(x));
    return this;
  }

  public Tensor multiply(Tensor x) {
    data.mul_(x.data);
    return this;
  }

  public Tensor multiply(double x) {
    data.mul_(new Scalar(x));
    return this;
  }

  /** Moves this the given share of the way to {@code x}. */
  public Tensor moveTowards(Tensor x, double share) {
    data.lerp_(x.data, new Scalar(share));
    return this;
  }

  public Tensor setProduct(Tensor a, Tensor b) {
    torch.mul_out(data, a.data, b.data);
    return this;
  }

  public Tensor addProduct(Tensor a, Tensor b) {
    data.addcmul_(a.data, b.data);
    return this;
  }

  public Tensor addQuotient(Tensor a, Tensor b, double factor) {
    data.addcdiv_(a.data, b.data, new Scalar(factor));
    return this;
  }

  public Tensor setSquareRoot(Tensor x) {
    torch.sqrt_out(data, x.data);
    return this;
  }

  public Tensor setSigmoid(Tensor x) {
    torch.sigmoid_out(data, x.data);
    return this;
  }

  public Tensor setTanh(Tensor x) {
    torch.tanh_out(data, x.data);
    return this;
  }

  /** Multiplies by y(1 − y), the slope of the sigmoid where it has the value y. */
  public Tensor multiplyBySigmoidSlope(Tensor y) {
    torch.sigmoid_backward_out(data, data, y.data);
    return this;
  }

  /** Multiplies by 1 − y², the slope of tanh where it has the value y. */
  public Tensor multiplyByTanhSlope(Tensor y) {
    torch.tanh_backward_out(data, data, y.data);
    return this;
  }

  /** Replaces each row by its softmax. */
  public Tensor softmax() {
    torch.softmax_out(data, data, -1);
    return this;
  }

  /** Sets this, {@code [rows, 1]}, to the sum of each row of x. */
  public Tensor setRowSums(Tensor x) {
    data.copy_(x.data.sum(new long[] {1}).unsqueeze(1));
    return this;
  }

  /** Adds the sum of each column of x to this, {@code [1, columns]}. */
  public Tensor addColumnSums(Tensor x) {
    data.add_(x.data.sum(new long[] {0}));
    return this;
  }

  /** Sets this to the matrix product a·b, or to a batch of them if it has three dimensions. */
  public Tensor setMatmul(Tensor a, Tensor b) {
    if (data.dim() == 3) {
      torch.bmm_out(data, a.data, b.data);
    } else if (isMixed(a, b)) {
      try (Scope scope = new Scope()) {
        data.copy_(roundedProduct(a, b));
      }
    } else {
      torch.mm_out(data, a.data, b.data);
    }
    return this;
  }

  public Tensor addMatmul(Tensor a, Tensor b) {
    if (isMixed(a, b)) {
      try (Scope scope = new Scope()) {
        data.add_(roundedProduct(a, b));
      }
    } else {
      data.addmm_(a.data, b.data);
    }
    return this;
  }

  /** Whether this and two factors differ in precision; their product is then in bfloat16. */
  private boolean isMixed(Tensor a, Tensor b) {
    long bytes = data.element_size();
    return a.data.element_size() != bytes || b.data.element_size() != bytes;
  }

  private static org.bytedeco.pytorch.Tensor roundedProduct(Tensor a, Tensor b) {
    return a.data.to(ScalarType.BFloat16).mm(b.data.to(ScalarType.BFloat16));
  }

  /** Sets row i of this to {@code matrices[i] · vectors[i]}. */
  public Tensor setMatrixVectorProducts(Tensor matrices, Tensor vectors) {
    MatrixVectorProducts.compute(data, matrices.data, false, vectors.data);
    return this;
  }

  /** Sets row i of this to {@code vectors[i] · matrices[i]}. */
  public Tensor setVectorMatrixProducts(Tensor vectors, Tensor matrices) {
    MatrixVectorProducts.compute(data, matrices.data, true, vectors.data);
    return this;
  }

  /** Sets row i of this to row {@code indices[i]} of x. */
  public Tensor setRows(Tensor x, Tensor indices) {
    torch.index_select_out(data, x.data, 0, indices.data);
    return this;
  }

  /** Adds row i of x to row {@code indices[i]} of this: the adjoint of {@link #setRows}. */
  public Tensor addToRows(Tensor indices, Tensor x) {
    data.index_add_(0, indices.data, x.data);
    return this;
  }

  /** Sets this, {@code [rows, 1]}, to column {@code indices[i]} of each row i of x. */
  public Tensor setPicked(Tensor x, Tensor indices) {
    torch.gather_out(data, x.data, 1, indices.data.unsqueeze(1));
    return this;
  }

  /** Adds a number to column {@code indices[i]} of each row i. */
  public Tensor addToPicked(Tensor indices, double x) {
    org.bytedeco.pytorch.Tensor columns = indices.data.unsqueeze(1);
    data.scatter_(1, columns, data.gather(1, columns).add_(new Scalar(x)));
    return this;
  }

  /** Returns the Euclidean length of these numbers. */
  public double norm() {
    org.bytedeco.pytorch.Tensor flat = data.flatten();
    return Math.sqrt(flat.dot(flat).item_double());
  }

  /** Copies the numbers to the host, in row-major order. */
  public float[] toFloats() {
    float[] values = new float[Math.toIntExact(data.numel())];
    org.bytedeco.pytorch.Tensor host = data.cpu().to(ScalarType.Float).contiguous();
    host.data_ptr_float().get(values);
    return values;
  }

  /** Copies the numbers to the host, in row-major order. */
  public double[] toDoubles() {
    double[] values = new double[Math.toIntExact(data.numel())];
    org.bytedeco.pytorch.Tensor host = data.cpu().to(ScalarType.Double).contiguous();
    host.data_ptr_double().get(values);
    return values;
  }
}
