// Chromium reads only the last `--disable-features`, so ours repeats Playwright's. A test keeps the two in step.
const PLAYWRIGHT_DISABLES =
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable," +
  "LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning," +
  "AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying," +
  "AimEnabled,PreconnectToSearch,msForceBrowserSignIn,msEdgeUpdateLaunchServicesPreferredVersion";

// Each new context would start renderers for an address bar and for a next page that never comes.
const UNUSED_RENDERERS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess";

/** What a launched browser gets besides Playwright's own switches. */
export const SWITCHES = [
  `--disable-features=${PLAYWRIGHT_DISABLES},${UNUSED_RENDERERS},AutofillServerCommunication`,
  // Whatever does not go through the proxy has no names and no UDP.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
  "--js-flags=--max-old-space-size=1024",
];
