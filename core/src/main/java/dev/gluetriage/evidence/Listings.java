package dev.gluetriage.evidence;

import java.util.Map;

/**
 * What was listed in S3.
 *
 * @param buckets by name
 * @param tableLocations by {@code database.table}, for sources that the script names as tables
 */
public record Listings(Map<String, Listing> buckets, Map<String, String> tableLocations) {}
