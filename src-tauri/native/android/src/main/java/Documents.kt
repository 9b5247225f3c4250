package org.shortorder.platform

import android.content.ContentResolver
import android.net.Uri
import java.io.File
import java.io.IOException

/** A cloud drive keeps a document only if its own stream is closed; a bare descriptor leaves it empty. */
internal fun ContentResolver.export(file: File, document: Uri) {
    // Plain "w" may leave the end of a longer file, but some drives refuse "wt".
    val stream = runCatching { openOutputStream(document, "wt") }.getOrNull()
        ?: openOutputStream(document, "w")
        ?: throw IOException("that place cannot be written to")
    stream.use { output -> file.inputStream().use { input -> input.copyTo(output) } }
}
