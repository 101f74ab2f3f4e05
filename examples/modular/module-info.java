/** An application on the module path. Jackson is for its own use. */
module dev.llano.examples.modular {
  requires com.fasterxml.jackson.databind;
  requires dev.llano;
}
