package dev.llano.cli;

import java.io.PrintWriter;

/**
 * One input to translate.
 *
 * @param progress where a bar of its sentences may be drawn
 */
record FileJob(InputOutput files, Findings findings, SharedModel model, PrintWriter progress) {}
