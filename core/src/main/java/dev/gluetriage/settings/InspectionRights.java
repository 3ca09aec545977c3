package dev.gluetriage.settings;

import dev.gluetriage.support.Yaml;
import java.util.List;

/**
 * The inspections of the account that are off until a setting allows them.
 *
 * @param dataBuckets those that may be listed; a name may end in {@code *}
 * @param connections whether Glue connections and their networks may be read
 */
public record InspectionRights(List<String> dataBuckets, boolean connections) {
  /** The command line tries every inspection, and the caller's own policy decides. */
  public static final InspectionRights ALL = new InspectionRights(List.of("*"), true);

  private static final String BUCKET =
      "(s3://)?(?:[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]|(?:[a-z0-9][a-z0-9.-]{0,61})?\\*)/?";

  static InspectionRights read(Yaml dataBuckets, Yaml readConnections) {
    String expected = "a bucket's name, with no path, which may end in *";
    return new InspectionRights(
        dataBuckets.list(item -> item.text(BUCKET, expected).replaceAll("^s3://|/$", "")),
        readConnections.isOn(false));
  }

  public boolean mayList(String bucket) {
    return dataBuckets.stream().anyMatch(name -> Routing.glob(name, bucket));
  }
}
