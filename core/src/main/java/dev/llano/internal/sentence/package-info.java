/** Splits text into sentences, and protects and restores their spans, figures and terms. */
@NullMarked
package dev.llano.internal.sentence;

import org.jspecify.annotations.NullMarked;
