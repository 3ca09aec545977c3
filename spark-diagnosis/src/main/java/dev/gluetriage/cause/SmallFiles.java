package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.RuleFixes;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Role;
import dev.gluetriage.rules.Rule;
import dev.gluetriage.script.Operation;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The input has too many files to list. */
record SmallFiles() implements CauseFacts {

  static Optional<Explanation> whileListing(Failure failure) {
    if (failure.activity().tally(Tally.LISTING_FILES) > 0) {
      String text = "the driver was busy listing the input's many files";
      return Optional.of(Explanation.likely(new SmallFiles(), text));
    }

    return Optional.empty();
  }

  /** Spark lists the files when the read is made, and Glue when it is first used. */
  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    FaultSearch search = failure.search();
    return search
        .theOne(search.upstream(Operation.READ).filter(read -> !read.readsJdbc()))
        .map(Fault::fromItsInput);
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    Rule listing = Catalogue.builtIn().rule(Role.LISTING_FILES).orElseThrow();
    return Optional.of(
        new FixList(RuleFixes.of(listing, Map.of(), context.job()), listing.texts().wontHelp()));
  }
}
