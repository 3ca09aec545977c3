package dev.gluetriage.evidence;

/** The Data Catalog. */
public record CatalogTables() {}
