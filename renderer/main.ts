import { createPinia } from 'pinia';
import { createApp } from 'vue';
import './styles/fonts.css';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import App from './App.vue';
import { BRIDGE } from './bridge';

createApp(App).provide(BRIDGE, window.riposte).use(createPinia()).mount('#app');
