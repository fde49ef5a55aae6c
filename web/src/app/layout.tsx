import '../styles/global.css';
import { GeistMono } from 'geist/font/mono';
import { GeistSans } from 'geist/font/sans';
import { ThemeProvider } from 'next-themes';
import type { ReactNode } from 'react';
import { onRelay } from '../browser/relay-address';
import { InstalledApp } from '../pwa/installed-app';

export const metadata = {
  manifest: onRelay('/manifest.webmanifest'),
  appleWebApp: { title: 'Drover', statusBarStyle: 'default' },
};
export const viewport = { viewportFit: 'cover', interactiveWidget: 'resizes-content' };

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" className={`${GeistSans.variable} ${GeistMono.variable}`} suppressHydrationWarning>
      <body>
        <ThemeProvider attribute="data-theme" storageKey="drover.theme" disableTransitionOnChange>
          <InstalledApp />
          {children}
        </ThemeProvider>
      </body>
    </html>
  );
}
