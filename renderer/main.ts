import { createPinia } from 'pinia';
import { createApp } from 'vue';
import './ui/styles/fonts.css';
import './ui/styles/theme.css';
import './ui/styles/base.css';
import './ui/styles/layout.css';
import './ui/styles/controls.css';
import App from './app/App.vue';
import { BRIDGE } from './shell/bridge';

createApp(App).provide(BRIDGE, window.riposte).use(createPinia()).mount('#app');
