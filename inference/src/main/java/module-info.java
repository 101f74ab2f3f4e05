/** Model folders, ONNX graphs and beam search, for Llano's other modules only. */
@SuppressWarnings("module") // Those modules are built after this one.
module dev.llano.inference {
  requires com.fasterxml.jackson.databind;
  requires com.google.common;
  requires com.microsoft.onnxruntime;
  requires java.logging; // ONNX Runtime's jar uses it, but cannot ask for it.
  requires static org.jspecify;

  exports dev.llano.inference.internal.graph to
      dev.llano.training;
  exports dev.llano.inference.internal.importer to
      dev.llano,
      dev.llano.training;
  exports dev.llano.inference.internal.model to
      dev.llano,
      dev.llano.training;
  exports dev.llano.inference.internal.runtime to
      dev.llano;
  exports dev.llano.inference.internal.search to
      dev.llano;

  opens dev.llano.inference.internal.importer to
      com.fasterxml.jackson.databind;
  opens dev.llano.inference.internal.model to
      com.fasterxml.jackson.databind;
}
