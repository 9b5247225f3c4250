// Tells a browser that is too old so. It keeps to ES5, which they all can read.
(function () {
  var isRecent =
    typeof WebAssembly === "object" &&
    typeof HTMLDialogElement === "function" &&
    CSS.supports("selector(:has(*))") &&
    CSS.supports("container-type", "size") &&
    matchMedia("(width >= 0px)").matches;
  var failure = document.getElementById("failure");
  if (isRecent || !failure) return;

  var oldest = "Safari 16.4 (iOS 16.4), Chrome 105, Edge 105, Android System WebView 105, Firefox 121";
  // The catalogues are in the code that cannot run here.
  failure.innerHTML =
    "<p>This browser is too old for Short Order, or has WebAssembly turned off, as Lockdown Mode does. " +
    "It needs one of those below, or a later one. Your saved games are safe.</p>" +
    '<p lang="es">Este navegador es demasiado antiguo para Short Order, o tiene WebAssembly desactivado, ' +
    "como en el modo de aislamiento. Hace falta uno de los siguientes, o posterior. Tus partidas están a salvo.</p>" +
    '<p lang="de">Dieser Browser ist zu alt für Short Order, oder WebAssembly ist aus, wie im Blockierungsmodus. ' +
    "Nötig ist einer der folgenden oder ein neuerer. Die Spielstände sind sicher.</p>" +
    "<p><b>" +
    oldest +
    "</b></p>";
  failure.className = "certain too-old";
})();
