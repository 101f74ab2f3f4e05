/** What a draft lost or added, and how far it can be trusted. */
@NullMarked
package dev.llano.internal.check;

import org.jspecify.annotations.NullMarked;
