/** The diagnosis as one HTML page. These types are the data of reports/page.mustache. */
package dev.gluetriage.cli.html;
