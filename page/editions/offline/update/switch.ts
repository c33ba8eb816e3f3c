// Lets the new version take over, and goes back to Home. It has a page of its own because Chromium puts the change
// off for minutes if any file is asked for at that moment, and here nothing is. Nor can a game begin meanwhile.

const CHANGE_WITHIN_MS = 8000;
const goHome = () => location.replace("./");

setTimeout(goHome, CHANGE_WITHIN_MS);
navigator.serviceWorker.oncontrollerchange = goHome;
const registration = await navigator.serviceWorker.getRegistration();
if (registration?.waiting) registration.waiting.postMessage("take over");
else goHome();

export {};
