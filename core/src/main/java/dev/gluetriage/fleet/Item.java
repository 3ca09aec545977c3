package dev.gluetriage.fleet;

import dev.gluetriage.incident.JobId;
import java.util.Locale;

/** What the report says of one job. */
public interface Item {
  JobId job();

  /** Dollars a month, by which it is ranked. */
  double usd();

  /** Its figure and its action, without the job's name. */
  String text();

  /** Whole dollars, but cents for a small sum. */
  static String dollars(double usd) {
    return String.format(Locale.ROOT, usd < 10 ? "$%.2f" : "$%,.0f", usd);
  }
}
