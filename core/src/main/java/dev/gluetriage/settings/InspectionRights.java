package dev.gluetriage.settings;

import dev.gluetriage.support.Yaml;
import java.util.List;

/**
 * The inspections of the account that are off until a setting allows them.
 *
 * @param dataBuckets those that may be listed; a name may end in {@code *}
 * @param connections whether Glue connections and their networks may be read
 * @param catalogKeys the ARNs of the KMS keys under which Data Catalogs are encrypted
 */
public record InspectionRights(
    List<String> dataBuckets, boolean connections, List<String> catalogKeys) {
  public static final String KEY = "arn:aws[a-z-]*:kms:[a-z0-9-]+:\\d{12}:key/[\\w-]+";

  /** The command line tries every inspection, and the caller's own policy decides. */
  public static final InspectionRights ALL = new InspectionRights(List.of("*"), true, List.of());

  private static final String BUCKET =
      "(s3://)?(?:[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]|(?:[a-z0-9][a-z0-9.-]{0,61})?\\*)/?";

  static InspectionRights read(Yaml dataBuckets, Yaml readConnections, Yaml catalogKeys) {
    String expected = "a bucket's name, with no path, which may end in *";
    return new InspectionRights(
        dataBuckets.list(item -> item.text(BUCKET, expected).replaceAll("^s3://|/$", "")),
        readConnections.isOn(false),
        catalogKeys.list(item -> item.text(KEY, "the ARN of a KMS key, and not of an alias")));
  }

  public boolean mayList(String bucket) {
    return dataBuckets.stream().anyMatch(name -> Routing.glob(name, bucket));
  }
}
