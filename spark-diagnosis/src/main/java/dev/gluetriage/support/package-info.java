/**
 * Small tools that every module uses and that know nothing of Spark or Glue: wording, YAML and
 * JSON, deadlines and sizes.
 */
package dev.gluetriage.support;
