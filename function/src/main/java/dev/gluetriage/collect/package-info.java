/** The calls to AWS that read each part of a run's evidence. Nothing here diagnoses or redacts. */
package dev.gluetriage.collect;
