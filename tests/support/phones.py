"""Kinds of phone, as Chromium with their known behaviour scripted in. No real one was tried."""

from tests.support.browser import WITHOUT_JSPI

_IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 "
_SHEET = """navigator.canShare = () => true;
navigator.share = async (data) => {
  if (window.sheetSays) throw new DOMException("", sheetSays);
  window.shared = data.text ?? data.files[0].name;
};"""
# WebKit's Modules/async-clipboard/Clipboard.cpp reads text with `IgnoreURL`: a copied link is "".
_WEBKIT = """Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
if (navigator.clipboard) navigator.clipboard.readText = async () => "";"""
_WATCH_WASM_GC = """{
  const {compile, Module} = WebAssembly;
  const look = (bytes) => {
    const text = bytes.byteLength < 2000 ? new TextDecoder().decode(bytes) : "";
    if (/JsvError_Check|trampoline_call/.test(text)) { %s }
    return bytes;
  };
  WebAssembly.compile = async (bytes) => compile(look(bytes));
  WebAssembly.Module = new Proxy(Module, {construct: (_, [bytes]) => new Module(look(bytes))});
}"""
# Safari has wasm-gc from 18.2 on (its release notes), and no JSPI up to 18.
_NO_WASM_GC = _WATCH_WASM_GC % 'throw new WebAssembly.CompileError("no wasm-gc")'
# Pyodide's issues 5428 and 5670: on iOS 18 those modules compile, and later crash the tab.
_BAD_WASM_GC = _WATCH_WASM_GC % 'console.error("wasm-gc would crash this tab")'
# `navigator.standalone` is Apple's mark of an app on the home screen (Safari Web Content Guide).
_INSTALLED = "navigator.standalone = true;"
# A WKWebView has service workers only for an app's own domains (WebKit's "App-Bound Domains").
_CHAT = "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.share;"


def _phone(agent, *scripts):
    return {"user_agent": agent, "script": ";".join(scripts)}


PHONES = {
    "ios16": _phone(
        _IPHONE.format("16_4") + "Safari/604.1", WITHOUT_JSPI, _WEBKIT, _SHEET, _NO_WASM_GC
    ),
    "ios18": _phone(
        _IPHONE.format("18_3") + "Safari/604.1", WITHOUT_JSPI, _WEBKIT, _SHEET, _BAD_WASM_GC
    ),
    "installed": _phone(_IPHONE.format("18_6"), _WEBKIT, _SHEET, _INSTALLED),
    "android": _phone(
        "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36",
        _SHEET,
    ),
    # LINE's documentation gives its user agent, and `openExternalBrowser=1`.
    "chat": _phone(
        _IPHONE.format("18_3") + "Safari Line/15.12.1", WITHOUT_JSPI, _WEBKIT, _CHAT, _BAD_WASM_GC
    ),
}
