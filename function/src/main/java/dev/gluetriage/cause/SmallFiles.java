package dev.gluetriage.cause;

import dev.gluetriage.advise.FixList;
import dev.gluetriage.advise.RuleFixes;
import dev.gluetriage.evidence.Activity.Tally;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Rule;
import java.util.Map;
import java.util.Optional;

/** The input has too many files to list. */
record SmallFiles() implements CauseFacts {

  @Override
  public Cause cause() {
    return Cause.SMALL_FILES;
  }

  static Optional<Explanation> whileListing(Failure failure) {
    if (failure.activity().tally(Tally.LISTING_FILES) > 0) {
      return Explanation.of(
          new SmallFiles(),
          Confidence.LIKELY,
          "the driver was busy listing the input's many files",
          null);
    }

    return Optional.empty();
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    Rule listing = Catalogue.builtIn().rule("driver-heap-listing-files").orElseThrow();
    return Optional.of(
        new FixList(RuleFixes.of(listing, Map.of(), context.job()), listing.wontHelp()));
  }
}
