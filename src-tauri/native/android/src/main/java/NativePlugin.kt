package org.shortorder.platform

import android.app.Activity
import android.os.Build
import app.tauri.PermissionState
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.Permission
import app.tauri.annotation.PermissionCallback
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.JSObject
import app.tauri.plugin.Plugin

private const val LOCAL_NETWORK = "localNetwork"

// Earlier versions do not know the permission, and would report it as denied.
private const val ANDROID_17 = 37

@InvokeArg
class Words {
    var language: String = ""
    var text: String = ""
    var volume: Float = 1f
}

@TauriPlugin(
    permissions = [Permission(strings = ["android.permission.ACCESS_LOCAL_NETWORK"], alias = LOCAL_NETWORK)],
)
class NativePlugin(activity: Activity) : Plugin(activity) {
    private val speaker by lazy { Speaker(activity) }

    @Command
    fun hasVoice(invoke: Invoke) {
        speaker.hasVoice(invoke.parseArgs(Words::class.java).language) { found ->
            invoke.resolve(JSObject().put("found", found))
        }
    }

    @Command
    fun speak(invoke: Invoke) {
        speaker.speak(invoke.parseArgs(Words::class.java)) { invoke.resolve() }
    }

    @Command
    fun hush(invoke: Invoke) {
        speaker.hush()
        invoke.resolve()
    }

    @Command
    fun askForLocalNetwork(invoke: Invoke) {
        if (isGranted()) answer(invoke) else requestPermissionForAlias(LOCAL_NETWORK, invoke, "answer")
    }

    @PermissionCallback
    fun answer(invoke: Invoke) {
        invoke.resolve(JSObject().put("granted", isGranted()))
    }

    private fun isGranted() =
        Build.VERSION.SDK_INT < ANDROID_17 || getPermissionState(LOCAL_NETWORK) == PermissionState.GRANTED
}
