/** PagerDuty: opening, sharing and resolving pages. */
package dev.gluetriage.deliver.pagerduty;
