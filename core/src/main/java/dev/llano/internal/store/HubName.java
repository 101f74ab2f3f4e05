package dev.llano.internal.store;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A model on the hub, written {@code owner/name} or {@code owner/name@revision}. */
record HubName(String repository, String revision) {
  private static final String PART = "\\w[\\w.-]{0,95}";
  private static final Pattern FORM =
      Pattern.compile("(P/P)(?:@(P(?:/P){0,3}))?".replace("P", PART));

  static Optional<HubName> parse(String text) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      return Optional.empty();
    }
    return Optional.of(new HubName(form.group(1), form.group(2) == null ? "main" : form.group(2)));
  }

  static boolean isCommit(String revision) {
    return revision.matches("[0-9a-f]{40}");
  }

  /** The repository as one folder name, the way the Hugging Face cache writes it. */
  String folderName() {
    return repository.replace("/", "--");
  }

  @Override
  public String toString() {
    return revision.equals("main") ? repository : repository + "@" + revision;
  }
}
